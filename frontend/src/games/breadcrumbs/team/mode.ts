import type { TeamView, View } from "../../../api/types";
import { nameOf, offered, teamOf } from "../../../api/view";
import { t } from "../../../locales/i18n";
import { teamName } from "../../../ui/teamNames";
import type { Mode } from "../modeContract";
import { nextClue } from "../pieces/Breadboard";
import { scene } from "../twoTeams/scene";
import { choosingPrompt, tell } from "../twoTeams/sentences";
import { standings } from "../twoTeams/standings";
import { TeamBoard } from "./TeamBoard";

function prompt(view: View): string {
  const play = view.play as TeamView;
  const cluegiver = nameOf(view, play.cluegiver);
  const giving = view.you === play.cluegiver;
  switch (play.phase) {
    case "choose_phrase":
      return choosingPrompt(view, play);
    case "clue":
      if (!giving) {
        return t("{name} is thinking up clue {slot}", { name: cluegiver, slot: nextClue(play) });
      }
      return play.clues.at(-1)?.struck
        ? t("Your clue was struck. Give another.")
        : t("Drop clue {slot} of 5, for your team and not the other.", { slot: nextClue(play) });
    case "guess":
      if (offered(view, "guess")) return t("Talk it over, then lay your team’s guess.");
      return conferring([...new Set(view.waiting.map((seat) => teamOf(view, seat) ?? 0))]);
    default:
      return giving
        ? t("Both loaves are down. Flip them!")
        : t("{name} is about to flip the loaves", { name: cluegiver });
  }
}

export const TEAM: Mode = { Board: TeamBoard, prompt, tell, scene, standings };

function conferring([one, other]: number[]): string {
  return other === undefined
    ? t("{team} is conferring", { team: teamName(one ?? 0) })
    : t("Both teams are conferring");
}
