import type { View } from "../../api/types";
import { hasEnded } from "../../api/view";
import { me } from "../../app/session";
import type { TableSocket } from "../../live/socket";
import { t } from "../../locales/i18n";
import { absencePrompt } from "./absence";
import type { LiveTable } from "./liveTable";
import { hasWinner, headline } from "./show/Finale";

const CONNECTION_TROUBLE = {
  offline: t("You’re offline. Reconnecting…"),
  unavailable: t("The site cannot reach its database. No move is lost. Trying again…"),
};

/** Why the table is not being kept up to date, if it is not. */
export function connectionAlert({
  trouble,
  proxyFault,
}: Pick<TableSocket, "trouble" | "proxyFault">): string | undefined {
  return trouble.value ? (proxyFault.value ?? CONNECTION_TROUBLE[trouble.value]) : undefined;
}

/** The line for a player whose seat a bot is playing. */
export function standInPrompt(view: View): string {
  return me.value?.muted_until && view.visibility === "public"
    ? t("A bot is playing your seat, and you are muted.")
    : t("A bot is playing your seat.");
}

/** The line above a game that has started. */
export function tablePrompt({ game, view, presence }: LiveTable): string {
  if (view.result?.reason === "round_ended") return t("The organiser has ended the round.");
  if (hasEnded(view)) return hasWinner(view) ? headline(view) : t("This game ended with no winner");
  if (view.pause && view.gathering) return t("The organiser has paused every table.");
  if (view.pause && view.options.correspondence)
    return t("The host has paused the game for a holiday.");
  if (view.pause) return t("The game is paused.");
  return absencePrompt(view, presence) ?? game.prompt(view);
}
