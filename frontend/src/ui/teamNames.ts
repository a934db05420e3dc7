/** The names of the two teams, for any game that has teams. */

import { t } from "../locales/i18n";

export function teamName(team: number): string {
  return team === 0 ? t("Team Jam") : t("Team Blueberry");
}

export function shortTeamName(team: number): string {
  return team === 0
    ? t({ message: "Jam", comment: "Short for Team Jam." })
    : t({ message: "Blueberry", comment: "Short for Team Blueberry." });
}
