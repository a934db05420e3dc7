import type { GameEntry } from "../games";
import { games } from "../strings/en/games";
import { Picture } from "./Picture";

export const CAKE: GameEntry = {
  id: "cake",
  ...games.cake,
  Picture,
  modes: [],
  seats: 6,
  quickBots: ["gentle", "gentle"],
  load: async () => (await import("./frontEnd")).load(),
};
