import type { Happening, View } from "../../api/types";
import { nameOf } from "../../api/view";
import type { GameFrontEnd } from "../../games/contract";
import type { Teller } from "../../live/story";
import { happenings as say } from "../../strings/en/table";

/** Puts into words both a game's happenings and those that every table has. */
export function tellerFor(game: GameFrontEnd): Teller {
  return (happening, view) => tellTable(happening, view) ?? game.tell(happening, view) ?? null;
}

function tellTable(happening: Happening, view: View): string | null {
  const name = (seat?: number | null) => nameOf(view, seat);
  switch (happening.type) {
    case "table_opened":
      return say.opened;
    case "seat_taken":
      return say.seatTaken(name(happening.seat));
    case "seat_vacated":
      return say.seatVacated;
    case "stand_in_seated":
      return say.standIn(name(happening.seat));
    case "seat_reclaimed":
      return say.reclaimed(name(happening.seat));
    case "host_changed":
      return say.hostChanged(name(happening.seat));
    case "game_started":
      return say.started(name(happening.seat));
    case "clock_called":
      return say.clockCalled(name(happening.seat));
    case "time_ran_out":
      return say.timeRanOut((happening.seats ?? []).map(name));
    case "game_finished":
      return say.finished((happening.seats ?? []).map(name));
    case "table_abandoned":
      return say.abandoned;
    case "seat_handed_over":
      return say.handedOver(name(happening.seat));
    case "options_set":
      return say.optionsSet;
    case "teams_set":
      return say.teamsSet;
    case "paused":
      return say.paused;
    case "resumed":
      return say.resumed;
    case "rematch_called":
      return say.rematchCalled;
    default:
      return null;
  }
}
