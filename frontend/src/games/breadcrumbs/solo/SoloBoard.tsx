import { useRef } from "preact/hooks";
import type { SoloView, ToldStep, View } from "../../../api/types";
import { offered } from "../../../api/view";
import { t } from "../../../locales/i18n";
import type { BoardProps } from "../../contract";
import { BoardLayout } from "../pieces/BoardLayout";
import { ClueAdvice } from "../pieces/ClueAdvice";
import { PhraseCard } from "../pieces/PhraseCard";
import { type Runner, ScoreTrack } from "../pieces/ScoreTrack";
import { RoundCards } from "./RoundCards";
import { LastRound, RoundOutcome } from "./RoundOutcome";
import { guessOf, isFaceUp, playOf, type Round } from "./round";
import { SoloControls } from "./SoloControls";
import { SoloTrail } from "./SoloTrail";
import { TargetChooser } from "./TargetChooser";

export function SoloBoard({ view, happened, send, size }: BoardProps) {
  const play = playOf(view);
  const picking = play.phase === "choose_phrase" && play.card;
  const aiming = send && offered(view, "choose_target");
  // The last round stays on the table until this one has something of its own to show.
  const begun = play.clues.length > 0 || (play.phrase !== null && play.phase !== "choose_phrase");
  const scored = play.phase === "over" || !begun ? play.last_round : null;
  const shown = scored ?? play;
  const revealing = useRevealing(shown, happened);

  const side = (
    <>
      <ScoreTrack runners={runners(view, play)} goal={play.points_to_win} />
      {picking && (
        <PhraseCard
          phrases={picking}
          onPick={send && ((index) => send({ type: "choose_phrase", index }))}
        />
      )}
      {scored && <RoundOutcome key={scored.round} view={view} round={scored} />}
      {!scored && !picking && !aiming && <RoundCards view={view} play={play} />}
      {send && view.you === play.cluegiver && !isFaceUp(play) && <ClueAdvice />}
    </>
  );
  return (
    <BoardLayout
      size={size}
      round={play.round}
      goal={play.points_to_win}
      revealing={revealing ? shown.guesses.length : undefined}
      tool={!scored && play.last_round && <LastRound view={view} round={play.last_round} />}
      side={side}
      controls={send && <SoloControls key={play.round} view={view} play={play} send={send} />}
    >
      {aiming ? (
        <TargetChooser view={view} play={play} send={send} />
      ) : (
        <SoloTrail key={shown.round} view={view} round={shown} send={scored ? undefined : send} />
      )}
    </BoardLayout>
  );
}

/**
 * Whether to animate the reveal. It stays true over later steps, so that they do not cut it short.
 */
function useRevealing(round: Round, happened: ToldStep[]): boolean {
  const turned = useRef<number | null>(null);
  const told = happened.flatMap((step) => step.events.map((event) => event.type));
  if (told.includes("guesses_revealed")) turned.current = round.round;
  else if (!happened.length || told.includes("round_scored")) turned.current = null;
  return turned.current === round.round && isFaceUp(round);
}

function runners(view: View, play: SoloView): Runner[] {
  return view.seats.map((who) => ({
    who,
    score: play.scores[who.seat] ?? 0,
    doing: view.status === "playing" ? doing(play, who.seat) : undefined,
    awaited: view.status === "playing" && view.waiting.includes(who.seat),
    you: who.seat === view.you,
  }));
}

function doing(play: SoloView, seat: number): string | undefined {
  if (play.continued.includes(seat)) return t("ready");
  if (seat === play.cluegiver) return t("cluegiver");
  if (guessOf(play, seat)) {
    return t({ message: "guessed", comment: "A player has made their guess." });
  }
  if (play.phase !== "guess") return undefined;
  return play.waits.includes(seat)
    ? t({ message: "waiting", comment: "A player is waiting for another clue." })
    : t("thinking…");
}
