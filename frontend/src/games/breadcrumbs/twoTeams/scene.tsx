import type { SidesHappening, TeamGuess, ToldStep, View } from "../../../api/types";
import { t } from "../../../locales/i18n";
import type { Scene } from "../../contract";
import { OnCue, SceneLoaves, ScenePhrase } from "../pieces/ScenePieces";
import { describeOutcome, guessText } from "./sentences";
import "./scene.css";
import { TeamScores } from "./TeamScores";
import { bakerFor, shouterOf, type TwoTeamView } from "./twoTeamView";

/** Each flip turns the two loaves over, and the end of a round adds the phrase and the score. */
export function scene(step: ToldStep, view: View): Scene | null {
  const play = view.play as TwoTeamView;
  const find = (type: string) =>
    step.events.find((event): event is SidesHappening => event.type === type);
  const flipped = find("loaves_flipped")?.guesses ?? [];
  const decided = find("round_decided") && play.last_round;
  if (!flipped.length && !decided) return null;

  const loafOf = (guess: TeamGuess) => ({
    baker: play.mode === "shout" ? shouterOf(view, guess) : bakerFor(guess.team),
    text: guessText(guess),
    correct: guess.correct,
  });
  const shouted = decided && play.mode === "shout" ? decided.guesses.filter((g) => g.correct) : [];
  const loaves = [...flipped, ...shouted].map(loafOf);
  const count = loaves.length;
  const flips: Scene["beats"] = [
    { ms: 500 },
    ...loaves.map(() => ({ ms: 900, sound: "flip" as const })),
  ];
  const cutBy: Scene["cutBy"] = ["clue_given"];

  if (!decided) {
    return {
      title: t("Turn the loaves over!"),
      beats: [...flips, { ms: 1300, sound: "wrong" }],
      draw: (beat) => <SceneLoaves loaves={loaves} turned={beat} judged={beat > count} />,
      cutBy,
    };
  }
  return {
    title: t("How round {round} went", { round: decided.round }),
    beats: [
      ...flips,
      { ms: 1200, sound: "reveal" },
      { ms: 2400, sound: decided.winner === null ? "wrong" : "points" },
    ],
    draw: (beat) => (
      <>
        <ScenePhrase phrase={decided.phrase} turned={beat > count} />
        <SceneLoaves loaves={loaves} turned={beat} judged={beat > count} />
        <OnCue shown={beat > count + 1}>
          <div class="scene-outcome">
            <p>{describeOutcome(decided.outcome, decided.winner)}</p>
            <TeamScores view={view} play={play} absent={[]} />
          </div>
        </OnCue>
      </>
    ),
    cutBy,
  };
}
