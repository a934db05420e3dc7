import type { View } from "../../../api/types";
import { t } from "../../../locales/i18n";
import type { Standing } from "../../contract";
import type { Mode } from "../modeContract";
import { playOf } from "./round";
import { SoloBoard } from "./SoloBoard";
import { scene } from "./scenes";
import { prompt, tell } from "./sentences";

/** The winners come first, even if a tie had to be broken to find them. */
function standings(view: View): Standing[] {
  const { scores } = playOf(view);
  const winners = view.result?.winners ?? [];
  const others = [...scores.keys()].filter((seat) => !winners.includes(seat));
  const levels = [...new Set(others.map((seat) => scores[seat] ?? 0))].sort((a, b) => b - a);
  return [winners, ...levels.map((level) => others.filter((seat) => scores[seat] === level))].map(
    (seats) => ({
      seats,
      note: t("{points, plural, one {# point} other {# points}}", {
        points: scores[seats[0] ?? -1] ?? 0,
      }),
    }),
  );
}

export const SOLO: Mode = { Board: SoloBoard, prompt, tell, scene, standings };
