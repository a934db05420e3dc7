import type { SoloView, View } from "../../../api/types";
import { nameOf } from "../../../api/view";
import { t } from "../../../locales/i18n";
import { Icon } from "../../../ui/Icon";
import { SecretPhrase } from "../pieces/PhraseCard";
import "../../../ui/Tip.css";
import "./RoundCards.css";
import { isFaceUp } from "./round";
import { TargetCard } from "./TargetCard";

/** The current round's phrase and target, and how its latest appeal stands. */
export function RoundCards({ view, play }: { view: View; play: SoloView }) {
  const whose = view.you === play.cluegiver ? t("Your secret phrase") : t("The secret phrase");
  const appeal = play.appeals.find(({ accepted }) => accepted === null) ?? play.appeals.at(-1);
  return (
    <>
      <div class="round-cards">
        <SecretPhrase
          label={
            isFaceUp(play)
              ? t({ message: "The phrase was", comment: "A label above the phrase." })
              : whose
          }
          phrase={play.phrase}
        />
        <TargetCard view={view} target={play.target} />
      </div>
      {appeal && (
        <p class="tip">
          <Icon name="flag" />
          {describe(appeal, nameOf(view, appeal.seat))}
        </p>
      )}
    </>
  );
}

function describe({ ayes, noes, accepted }: SoloView["appeals"][number], name: string): string {
  if (accepted === null) {
    return t("{name} appeals: {ayes} for, {noes} against", {
      name,
      ayes: ayes.length,
      noes: noes.length,
    });
  }
  return accepted ? t("{name}’s appeal passed", { name }) : t("{name}’s appeal failed", { name });
}
