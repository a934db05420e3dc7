import { GAMES, gameEntry, modeName } from "../../games/registry";
import { t } from "../../locales/i18n";

export function gameModeName(game: string, mode?: string | null): string {
  const names = { game: gameEntry(game)?.name ?? game, mode: modeName(game, mode) ?? "" };
  return names.mode ? t("{game}: {mode}", names) : names.game;
}

/** Every mode of every game. A game without modes has one entry, whose mode is "". */
export const GAME_MODES = GAMES.flatMap(({ id, modes }) =>
  (modes.length ? modes.map((mode) => mode.id) : [""]).map((mode) => ({
    game: id,
    mode,
    name: gameModeName(id, mode),
  })),
);
