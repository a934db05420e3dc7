import type { Happening, SidesHappening, TeamGuess, View } from "../../../api/types";
import { nameOf, said } from "../../../api/view";
import { soloStory as common, soloPrompts } from "../../../strings/en/breadcrumbs";
import { sidesStory as say, sides } from "../../../strings/en/sides";
import type { TwoTeamView } from "./twoTeamView";

export function choosingPrompt(view: View, play: TwoTeamView): string {
  return view.you === play.cluegiver
    ? soloPrompts.choosePhrase
    : soloPrompts.choosingPhrase(nameOf(view, play.cluegiver));
}

export function tell(happening: Happening, view: View): string | null {
  const { type, seat, team, round, clue, text, correct, guesses, outcome } =
    happening as SidesHappening;
  const name = nameOf(view, seat);
  const slot = (clue ?? 0) + 1;
  switch (type) {
    case "round_begun":
      return common.roundBegun(round ?? 1, name);
    case "cluegiver_changed":
      return say.cluegiverChanged(name);
    case "phrase_chosen":
      return common.phraseChosen(name, text ? said(text) : null);
    case "clue_given":
      return common.clueGiven(slot, said(text));
    case "strike_called":
      return common.strikeCalled(name, slot);
    case "clue_struck":
      return common.clueStruck(slot);
    case "loaf_placed":
      return say.loafPlaced(team ?? 0, slot);
    case "loaves_flipped":
      return (guesses ?? []).map(tellLoaf).join(" ");
    case "guess_shouted":
      return say.shouted(name, said(text), Boolean(correct));
    case "round_decided":
      return `${say.phraseWas(said(text))} ${sides.outcome(outcome ?? "guessed", team ?? null)}`;
    case "round_skipped":
      return common.skipped;
    default:
      return null;
  }
}

function tellLoaf({ team, text, correct, blank }: TeamGuess): string {
  return blank ? say.passed(team) : say.guessed(team, said(text), Boolean(correct));
}
