import { useState } from "preact/hooks";
import type { ScoredSoloRound, View } from "../../../api/types";
import { pieces, solo as say } from "../../../strings/en/breadcrumbs";
import { Avatar } from "../../../ui/Avatar";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Sheet } from "../../../ui/Sheet";
import { UserText } from "../../../ui/UserText";
import { SecretPhrase } from "../pieces/PhraseCard";
import "./RoundOutcome.css";
import { SoloTrail } from "./SoloTrail";
import { TargetCard } from "./TargetCard";

interface Props {
  view: View;
  round: ScoredSoloRound;
}

/** A scored round's phrase, target and points. */
export function RoundOutcome({ view, round }: Props) {
  const forfeit = round.untrue ? say.untrue : round.last_call && say.tooLate;
  return (
    <section class="round-outcome" aria-label={say.outcome(round.round)}>
      <h3>{say.outcome(round.round)}</h3>
      <div class="round-cards">
        <SecretPhrase label={pieces.phraseWas} phrase={round.phrase} />
        <TargetCard view={view} target={round.target} hit={round.hit} />
      </div>
      {round.hit && forfeit && <p class="soft">{forfeit}</p>}
      <ul class="round-outcome-points">
        {view.seats.map((seat) => {
          const points = round.points[seat.seat] ?? 0;
          return (
            <li
              key={seat.seat}
              class={classes(points > 0 && "gain", points < 0 && "loss")}
              style={{ "--turn": seat.seat }}
            >
              <Avatar seat={seat} />
              <span class="visually-hidden">
                <UserText text={seat.name} />
              </span>
              {say.points(points)}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** A way back to the last round, once the next has taken over the table. */
export function LastRound({ view, round }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" icon="replay" onClick={() => setOpen(true)}>
        {say.lastRound}
      </Button>
      {open && (
        <Sheet title={say.lastRound} onClose={() => setOpen(false)}>
          <RoundOutcome view={view} round={round} />
          <SoloTrail view={view} round={round} />
        </Sheet>
      )}
    </>
  );
}
