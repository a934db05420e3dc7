import { GAMES, gameEntry } from "../../games/registry";
import { modeNames } from "../../strings/en/games";
import { listings } from "../../strings/en/listings";

export function gameModeName(game: string, mode?: string | null): string {
  return listings.title(gameEntry(game)?.name ?? game, modeNames[mode ?? ""]);
}

/** Every way to play. */
export const GAME_MODES = GAMES.flatMap(({ id, modes }) =>
  (modes.length ? modes : [""]).map((mode) => ({ game: id, mode, name: gameModeName(id, mode) })),
);
