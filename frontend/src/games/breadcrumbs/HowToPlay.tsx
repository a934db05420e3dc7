import type { Target } from "../../api/types";
import { howToPlay as say, targets } from "../../strings/en/breadcrumbs";
import { HowToSteps } from "../../ui/HowToSteps";
import "./HowToPlay.css";
import { Crumb } from "./pieces/Crumb";
import { Loaf, TurnedLoaf } from "./pieces/Loaf";
import { PhraseCard } from "./pieces/PhraseCard";
import { TargetPicture } from "./solo/TargetCard";
import { bakerFor, TEAMS } from "./twoTeams/twoTeamView";

const KINDS = Object.keys(targets.name) as Target["kind"][];

export function HowToPlay() {
  const baker = (seat: number) => ({ seat, name: say.guess.names[seat] ?? null });
  const cards = KINDS.map((kind) => (
    <p key={kind} class="target-card face-up">
      <TargetPicture kind={kind} />
      <strong>{targets.name[kind]}</strong>
    </p>
  ));
  const crumbs = say.clues.clues.map((text) => <Crumb key={text} text={text} />);
  const turned = say.score.guesses.map((text, seat) => (
    <TurnedLoaf key={text} baker={baker(seat)} text={text} correct={seat === 0} />
  ));
  const shouted = say.shout.guesses.map((text, n) => (
    <TurnedLoaf key={text} baker={bakerFor(n % 2)} text={text} correct={n === 2} />
  ));
  return (
    <div class="breadcrumbs-how-to">
      <HowToSteps
        steps={[
          { ...say.phrase, picture: <PhraseCard phrases={say.phrase.card} /> },
          { ...say.target, picture: <div class="four-cards">{cards}</div> },
          { ...say.clues, picture: <div class="two-crumbs">{crumbs}</div> },
          {
            ...say.guess,
            picture: [0, 1, 2].map((seat) => <Loaf key={seat} baker={baker(seat)} />),
          },
          { ...say.score, picture: turned },
          { ...say.team, picture: TEAMS.map((team) => <Loaf key={team} baker={bakerFor(team)} />) },
          { ...say.shout, picture: shouted },
        ]}
      />
    </div>
  );
}
