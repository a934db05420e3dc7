import { games } from "../../strings/en/games";
import type { GameEntry } from "../contract";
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
