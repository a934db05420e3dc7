import type { Happening, View } from "../../api/types";
import { nameOf, playerName } from "../../api/view";
import type { GameFrontEnd } from "../../games/contract";
import type { Teller } from "../../live/story";
import { formatList } from "../../locales/format";
import { t } from "../../locales/i18n";

/** Makes the function that writes the story's lines, for the game's events and the table's own. */
export function tellerFor(game: GameFrontEnd): Teller {
  return (happening, view) => tellTable(happening, view) ?? game.tell(happening, view) ?? null;
}

function tellTable(happening: Happening, view: View): string | null {
  const name = (seat?: number | null) => nameOf(view, seat);
  switch (happening.type) {
    case "table_opened":
      return t("The table is laid.");
    case "seat_taken":
      return t("{name} sat down.", { name: name(happening.seat) });
    case "seat_vacated":
      return t("A chair came free.");
    case "stand_in_seated":
      return t("A bot is standing in for {name}.", { name: name(happening.seat) });
    case "seat_reclaimed":
      return t("{name} is back.", { name: name(happening.seat) });
    case "host_changed":
      return t("{name} is now the host.", { name: name(happening.seat) });
    case "game_started":
      return t("The game begins with {name}.", { name: name(happening.seat) });
    case "clock_called":
      return t("{name} started the clock.", { name: name(happening.seat) });
    case "time_ran_out":
      return timeRanOut((happening.seats ?? []).map(name));
    case "game_finished":
      return finished((happening.seats ?? []).map((seat) => playerName(view, seat)));
    case "table_abandoned":
      return happening.reason === "round_ended"
        ? t("The organiser has ended the round.")
        : t("The game was abandoned.");
    case "seat_handed_over":
      return t("{name} has taken over a seat.", { name: name(happening.seat) });
    case "options_set":
      return t("The host changed the options.");
    case "chat_set":
      return t("The host changed what can be said here.");
    case "player_replaced":
      return happening.seat == null
        ? t("The host logged in to their account.")
        : t("A guest logged in, and plays on as {name}.", { name: name(happening.seat) });
    case "teams_set":
      return t("The teams changed.");
    case "paused":
      return t("The game is paused.");
    case "resumed":
      return t("The game goes on.");
    case "rematch_called":
      return t("A rematch is called!");
    default:
      return null;
  }
}

function timeRanOut(names: string[]): string {
  return names.length
    ? t("Time ran out for {names}.", { names: formatList(names) })
    : t("Time ran out.");
}

function finished(names: string[]): string {
  if (!names.length) return t("The game ended.");
  return t("{count, plural, one {{names} won the game.} other {{names} won the game.}}", {
    count: names.length,
    names: formatList(names),
  });
}
