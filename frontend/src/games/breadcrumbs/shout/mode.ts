import type { ShoutView, View } from "../../../api/types";
import { nameOf } from "../../../api/view";
import { shoutPrompts as ask } from "../../../strings/en/sides";
import type { Mode } from "../modeContract";
import { choosingPrompt, tell } from "../twoTeams/sentences";
import { ShoutBoard } from "./ShoutBoard";

function prompt(view: View): string {
  const play = view.play as ShoutView;
  if (play.phase === "choose_phrase") return choosingPrompt(view, play);
  if (view.you === play.cluegiver) return ask.giveClues;
  const cluegiver = nameOf(view, play.cluegiver);
  if (!play.clues_given) return ask.getReady(cluegiver);
  return view.you === null ? ask.racing(cluegiver) : ask.guess;
}

export const SHOUT: Mode = { Board: ShoutBoard, prompt, tell };
