import type {
  Happening,
  ScoredTeamRound,
  SidesHappening,
  TeamGuess,
  View,
} from "../../../api/types";
import { nameOf, said } from "../../../api/view";
import { t } from "../../../locales/i18n";
import { teamName } from "../../../ui/teamNames";
import type { TwoTeamView } from "./twoTeamView";

export function choosingPrompt(view: View, play: TwoTeamView): string {
  return view.you === play.cluegiver
    ? t("You’re the cluegiver! Pick a secret phrase.")
    : t("{name} is picking a phrase", { name: nameOf(view, play.cluegiver) });
}

export function tell(happening: Happening, view: View): string | null {
  const { type, seat, team, round, clue, text, correct, guesses, outcome } =
    happening as SidesHappening;
  const name = nameOf(view, seat);
  const slot = (clue ?? 0) + 1;
  switch (type) {
    case "round_begun":
      return t("Round {round}: {name} gives the clues.", { round: round ?? 1, name });
    case "cluegiver_changed":
      return t("{name} gives the clues instead.", { name });
    case "phrase_chosen":
      return text
        ? t("{name} picked “{phrase}”.", { name, phrase: said(text) })
        : t("{name} picked a phrase.", { name });
    case "clue_given":
      return t("Clue {slot}: “{clue}”", { slot, clue: said(text) });
    case "strike_called":
      return t("{name} wants clue {slot} struck.", { name, slot });
    case "clue_struck":
      return t("Clue {slot} is struck out.", { slot });
    case "loaf_placed":
      return t("{team} laid a loaf on clue {slot}.", { team: teamName(team ?? 0), slot });
    case "loaves_flipped":
      return (guesses ?? []).map(tellLoaf).join(" ");
    case "guess_shouted":
      return correct
        ? t("{name} shouts “{guess}”: right!", { name, guess: said(text) })
        : t("{name} shouts “{guess}”.", { name, guess: said(text) });
    case "round_decided":
      return `${t("It was “{phrase}”.", { phrase: said(text) })} ${describeOutcome(outcome ?? "guessed", team ?? null)}`;
    case "round_skipped":
      return t("The round is skipped.");
    default:
      return null;
  }
}

export const guessText = ({ blank, text }: TeamGuess) =>
  blank ? t({ message: "(passed)", comment: "A team made no guess." }) : text;

function tellLoaf({ team, text, correct, blank }: TeamGuess): string {
  if (blank) return t("{team} passed.", { team: teamName(team) });
  const values = { team: teamName(team), guess: said(text) };
  return correct
    ? t("{team} said “{guess}”: right!", values)
    : t("{team} said “{guess}”: wrong.", values);
}

const OUTCOMES: Record<ScoredTeamRound["outcome"], string> = {
  guessed: t("Got it!"),
  both_right: t("Both teams got it, so the clue was too plain."),
  nobody_right: t("Five clues, and nobody got it."),
  cluegiver_timed_out: t("The cluegiver ran out of time."),
  awarded: t("The cluegiver says that counts."),
  time_up: t("Time is up."),
};

export function describeOutcome(
  outcome: ScoredTeamRound["outcome"],
  winner: number | null,
): string {
  const score =
    winner === null ? t("Nobody scores.") : t("{team} scores.", { team: teamName(winner) });
  return `${OUTCOMES[outcome]} ${score}`;
}
