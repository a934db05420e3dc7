import type { TeamView, View } from "../../../api/types";
import { nameOf, offered } from "../../../api/view";
import { soloPrompts } from "../../../strings/en/breadcrumbs";
import { teamPrompts as ask } from "../../../strings/en/sides";
import type { Mode } from "../modeContract";
import { nextClue } from "../pieces/Breadboard";
import { choosingPrompt, tell } from "../twoTeams/sentences";
import { teamOf } from "../twoTeams/twoTeamView";
import { TeamBoard } from "./TeamBoard";

function prompt(view: View): string {
  const play = view.play as TeamView;
  const cluegiver = nameOf(view, play.cluegiver);
  const giving = view.you === play.cluegiver;
  switch (play.phase) {
    case "choose_phrase":
      return choosingPrompt(view, play);
    case "clue":
      if (!giving) return soloPrompts.givingClue(cluegiver, nextClue(play));
      return play.clues.at(-1)?.struck ? soloPrompts.replaceClue : ask.giveClue(nextClue(play));
    case "guess":
      if (offered(view, "guess")) return ask.guess;
      return ask.conferring([...new Set(view.waiting.map((seat) => teamOf(view, seat) ?? 0))]);
    default:
      return giving ? ask.flip : ask.flipping(cluegiver);
  }
}

export const TEAM: Mode = { Board: TeamBoard, prompt, tell };
