import type { ShoutView, View } from "../../../api/types";
import { nameOf } from "../../../api/view";
import { t } from "../../../locales/i18n";
import type { Mode } from "../modeContract";
import { scene } from "../twoTeams/scene";
import { choosingPrompt, tell } from "../twoTeams/sentences";
import { standings } from "../twoTeams/standings";
import { ShoutBoard } from "./ShoutBoard";

function prompt(view: View): string {
  const play = view.play as ShoutView;
  if (play.phase === "choose_phrase") return choosingPrompt(view, play);
  if (view.you === play.cluegiver) {
    return t("Drop as many clues as you like. Both teams are listening!");
  }
  const cluegiver = nameOf(view, play.cluegiver);
  if (!play.clues_given) return t("Get ready: {name} has the phrase", { name: cluegiver });
  return view.you === null
    ? t("Both teams are racing for {name}’s phrase", { name: cluegiver })
    : t("Shout your guesses! The first right one scores.");
}

export const SHOUT: Mode = { Board: ShoutBoard, prompt, tell, scene, standings };
