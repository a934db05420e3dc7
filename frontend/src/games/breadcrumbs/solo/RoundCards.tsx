import type { SoloView, View } from "../../../api/types";
import { nameOf } from "../../../api/view";
import { t } from "../../../locales/i18n";
import { Icon } from "../../../ui/Icon";
import { UserText } from "../../../ui/UserText";
import { Loaf, Verdict } from "../pieces/Loaf";
import { SecretPhrase } from "../pieces/PhraseCard";
import "./RoundCards.css";
import { bakerAt, isFaceUp } from "./round";
import { TargetCard } from "./TargetCard";

/** The current round's phrase and target, with the guesses and appeals that the viewer may see. */
export function RoundCards({ view, play }: { view: View; play: SoloView }) {
  const faceUp = isFaceUp(play);
  const whose = view.you === play.cluegiver ? t("Your secret phrase") : t("The secret phrase");
  const peeks = faceUp ? [] : play.guesses.filter((guess) => guess.text !== null);
  return (
    <>
      <div class="round-cards">
        <SecretPhrase
          label={
            faceUp ? t({ message: "The phrase was", comment: "A label above the phrase." }) : whose
          }
          phrase={play.phrase}
        />
        <TargetCard view={view} target={play.target} />
      </div>
      <ul class="round-cards-notes">
        {peeks.map(({ seat, text, correct }) => (
          <li key={seat}>
            <Loaf baker={bakerAt(view, seat)} />
            <UserText text={text} />
            {correct === null ? <Icon name="lock" /> : <Verdict correct={correct} />}
          </li>
        ))}
        {play.appeals.map(({ seat, ayes, noes, accepted }) => (
          <li key={`appeal ${seat}`}>
            <Icon name="flag" />
            {accepted === null
              ? t("{name} appeals: {ayes} for, {noes} against", {
                  name: nameOf(view, seat),
                  ayes: ayes.length,
                  noes: noes.length,
                })
              : accepted
                ? t("{name}’s appeal passed", { name: nameOf(view, seat) })
                : t("{name}’s appeal failed", { name: nameOf(view, seat) })}
          </li>
        ))}
      </ul>
    </>
  );
}
