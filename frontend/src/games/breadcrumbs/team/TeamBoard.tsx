import type { ScoredTeamRound, Send, TeamGuess, TeamView, View } from "../../../api/types";
import { t } from "../../../locales/i18n";
import { ActionBar } from "../../../ui/ActionBar";
import { Tip } from "../../../ui/Tip";
import type { BoardProps } from "../../contract";
import { nextClue, SLOTS } from "../pieces/Breadboard";
import { ClueComposer } from "../pieces/ClueComposer";
import { ClueTrail } from "../pieces/ClueTrail";
import { GuessControls } from "../pieces/GuessControls";
import { Loaf, TurnedLoaf } from "../pieces/Loaf";
import { roundOnShow } from "../pieces/rounds";
import { guessText } from "../twoTeams/sentences";
import { TwoTeamLayout } from "../twoTeams/TwoTeamLayout";
import { bakerFor } from "../twoTeams/twoTeamView";
import { FlipControls } from "./FlipControls";

export function TeamBoard(props: BoardProps) {
  const { view, send } = props;
  const play = view.play as TeamView;
  const decided = roundOnShow(play);
  const shown = decided ?? play;
  const controls = send && <Controls key={play.round} view={view} play={play} send={send} />;
  const previous = play.last_round && <TeamTrail view={view} round={play.last_round} />;
  const tip = play.phase === "clue" && !play.clues.length && (
    <Tip
      name="team points"
      round={play.round}
      tv={props.size === "tv"}
      text={t(
        "The team that gets it alone scores. If both do, or nobody does in five clues, the cluegiver’s rivals score.",
      )}
    />
  );
  return (
    <TwoTeamLayout {...props} play={play} previous={previous} tip={tip} controls={controls}>
      <TeamTrail key={shown.round} view={view} round={shown} send={decided ? undefined : send} />
    </TwoTeamLayout>
  );
}

interface TrailProps {
  view: View;
  round: TeamView | ScoredTeamRound;
  send?: Send;
}

export function TeamTrail({ view, round, send }: TrailProps) {
  const { clues, guesses } = round;
  const loavesOn = (slot: number) =>
    guesses
      .filter((guess) => guess.clue === slot)
      .map((guess) => <TeamLoaf key={guess.team} guess={guess} />);
  return (
    <ClueTrail
      view={view}
      clues={clues}
      loavesOn={loavesOn}
      settled={"outcome" in round}
      send={send}
    />
  );
}

/** A team sees its own guess at once, and everyone sees it after the flip. */
const isKnown = ({ blank }: TeamGuess) => blank !== null;

function TeamLoaf({ guess }: { guess: TeamGuess }) {
  const baker = bakerFor(guess.team);
  if (!isKnown(guess)) return <Loaf baker={baker} />;
  return <TurnedLoaf baker={baker} text={guessText(guess)} correct={guess.correct} />;
}

const WORDS = {
  writeGuess: t("Your team’s guess"),
  wait: t("Pass on this clue"),
  guessWarning: t("It is your whole team’s guess for this clue, and you can’t take it back."),
};

function Controls({ view, play, send }: { view: View; play: TeamView; send: Send }) {
  if (view.you !== play.cluegiver) {
    return play.clues.length ? (
      <GuessControls view={view} send={send} round={play.round} words={WORDS} />
    ) : null;
  }
  return (
    <ActionBar>
      {play.phase === "flip" && <FlipControls play={play} send={send} />}
      {play.phase !== "flip" && nextClue(play) <= SLOTS.length && (
        <ClueComposer view={view} send={send} round={play.round} slot={nextClue(play)} />
      )}
    </ActionBar>
  );
}
