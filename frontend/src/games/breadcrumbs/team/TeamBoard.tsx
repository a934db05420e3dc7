import type { Send, TeamGuess, TeamView, View } from "../../../api/types";
import { t } from "../../../locales/i18n";
import { ActionBar } from "../../../ui/ActionBar";
import type { BoardProps } from "../../contract";
import { nextClue, SLOTS } from "../pieces/Breadboard";
import { ClueComposer } from "../pieces/ClueComposer";
import { ClueTrail } from "../pieces/ClueTrail";
import { GuessControls } from "../pieces/GuessControls";
import { Loaf, TurnedLoaf } from "../pieces/Loaf";
import { decidedRound, TwoTeamLayout } from "../twoTeams/TwoTeamLayout";
import { bakerFor } from "../twoTeams/twoTeamView";
import { FlipControls } from "./FlipControls";

export function TeamBoard(props: BoardProps) {
  const { view, send } = props;
  const play = view.play as TeamView;
  const decided = decidedRound(play);
  const shown = decided ?? play;
  const controls = send && <Controls key={play.round} view={view} play={play} send={send} />;
  return (
    <TwoTeamLayout {...props} play={play} controls={controls}>
      <TeamTrail key={shown.round} view={view} round={shown} send={decided ? undefined : send} />
    </TwoTeamLayout>
  );
}

interface TrailProps {
  view: View;
  round: Pick<TeamView, "clues" | "guesses">;
  send?: Send;
}

export function TeamTrail({ view, round: { clues, guesses }, send }: TrailProps) {
  const loavesOn = (slot: number) =>
    guesses
      .filter((guess) => guess.clue === slot)
      .map((guess) => <TeamLoaf key={guess.team} guess={guess} />);
  return (
    <ClueTrail
      view={view}
      clues={clues}
      loavesOn={loavesOn}
      roomy={guesses.some(isKnown)}
      send={send}
    />
  );
}

/** A team sees its own guess at once, and everyone sees it after the flip. */
const isKnown = ({ blank }: TeamGuess) => blank !== null;

function TeamLoaf({ guess }: { guess: TeamGuess }) {
  const baker = bakerFor(guess.team);
  if (!isKnown(guess)) return <Loaf baker={baker} />;
  const text = guess.blank
    ? t({ message: "(passed)", comment: "A team made no guess." })
    : guess.text;
  return <TurnedLoaf baker={baker} text={text} correct={guess.correct} />;
}

const WORDS = {
  writeGuess: t("Your team’s guess"),
  wait: t("Pass on this clue"),
  guessWarning: t("It is your whole team’s guess for this clue, and you can’t take it back."),
};

function Controls({ view, play, send }: { view: View; play: TeamView; send: Send }) {
  if (play.phase === "choose_phrase") return null;
  if (view.you !== play.cluegiver) {
    return play.clues.length ? <GuessControls view={view} send={send} words={WORDS} /> : null;
  }
  // The clue field is hidden during the flip, not removed, so that it keeps a clue written ahead.
  return (
    <ActionBar>
      {play.phase === "flip" && <FlipControls play={play} send={send} />}
      <div class="fill" hidden={play.phase === "flip" || nextClue(play) > SLOTS.length}>
        <ClueComposer view={view} send={send} slot={nextClue(play)} />
      </div>
    </ActionBar>
  );
}
