import { games } from "../../strings/en/games";
import type { GameEntry } from "../contract";
import { Picture } from "./Picture";

export const BREADCRUMBS: GameEntry = {
  id: "breadcrumbs",
  ...games.breadcrumbs,
  Picture,
  modes: ["solo", "team", "shout"],
  seats: 8,
  quickBots: ["gentle", "sharp", "gentle"],
  load: async () => (await import("./frontEnd")).frontEnd,
};
