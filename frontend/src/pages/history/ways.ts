import { GAMES, gameEntry } from "../../games";
import { modeNames } from "../../strings/en/games";
import { listings } from "../../strings/en/listings";

export function wayName(game: string, mode?: string | null): string {
  return listings.title(gameEntry(game)?.name ?? game, modeNames[mode ?? ""]);
}

/** Every way to play. */
export const WAYS = GAMES.flatMap(({ id, modes }) =>
  (modes.length ? modes : [""]).map((mode) => ({ game: id, mode, name: wayName(id, mode) })),
);
