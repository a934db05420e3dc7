import type { ScoredSoloRound, View } from "../../../api/types";
import { t } from "../../../locales/i18n";
import { Avatar } from "../../../ui/Avatar";
import { classes } from "../../../ui/classes";
import { UserText } from "../../../ui/UserText";
import { SecretPhrase } from "../pieces/PhraseCard";
import { signedPoints } from "./round";
import "./RoundOutcome.css";
import { TargetCard } from "./TargetCard";

interface Props {
  view: View;
  round: ScoredSoloRound;
}

/** A scored round's phrase, target and points. */
export function RoundOutcome({ view, round }: Props) {
  const forfeit = round.untrue
    ? t("A clue was called untrue, so the target earns nothing.")
    : round.last_call && t("The cluegiver ran out of time, so the target earns nothing.");
  return (
    <section class="round-outcome" aria-label={t("How round {round} went", { round: round.round })}>
      <h3>{t("How round {round} went", { round: round.round })}</h3>
      <div class="round-cards">
        <SecretPhrase
          label={t({ message: "The phrase was", comment: "A label above the phrase." })}
          phrase={round.phrase}
        />
        <TargetCard view={view} target={round.target} hit={round.hit} />
      </div>
      {round.hit && forfeit && <p class="soft">{forfeit}</p>}
      <ul class="round-outcome-points">
        {view.seats.map((seat) => {
          const points = round.points[seat.seat] ?? 0;
          return (
            <li key={seat.seat} class={classes(points > 0 && "gain", points < 0 && "loss")}>
              <Avatar seat={seat} />
              <span class="visually-hidden">
                <UserText text={seat.name} />
              </span>
              {signedPoints(points)}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
