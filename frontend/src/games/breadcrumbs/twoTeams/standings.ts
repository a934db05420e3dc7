import type { View } from "../../../api/types";
import { teamOf } from "../../../api/view";
import { t } from "../../../locales/i18n";
import type { Standing } from "../../contract";
import type { TwoTeamView } from "./twoTeamView";

export function standings(view: View): Standing[] {
  const { scores } = view.play as TwoTeamView;
  const winner = teamOf(view, view.result?.winners[0] ?? null) ?? 0;
  return [winner, 1 - winner].map((team) => ({
    seats: view.seats.flatMap((seat) => (seat.team === team ? seat.seat : [])),
    note: t("{points, plural, one {# point} other {# points}}", { points: scores[team] ?? 0 }),
  }));
}
