"""Turns events into happenings, which say what each role saw happen."""

from typing import Literal

from games.rules.contract import Event, Happening, Seat, Viewer
from games.rules.table import events as e
from games.rules.table.roles import Role
from games.rules.table.state import OWN_EVENTS, Table


class TableHappening(Happening, frozen=True):
    type: Literal[
        "table_opened",
        "options_set",
        "chat_set",
        "teams_set",
        "seat_taken",
        "seat_vacated",
        "stand_in_seated",
        "seat_reclaimed",
        "seat_handed_over",
        "player_replaced",
        "host_changed",
        "game_started",
        "clock_called",
        "paused",
        "resumed",
        "time_ran_out",
        "game_finished",
        "table_abandoned",
        "rematch_called",
    ]
    seat: Seat | None = None
    seats: tuple[Seat, ...] | None = None
    reason: str | None = None


_BARE: dict[type[Event], TableHappening] = {
    e.TableOpened: TableHappening("table_opened"),
    e.OptionsSet: TableHappening("options_set"),
    e.ChatSet: TableHappening("chat_set"),
    e.TeamsSet: TableHappening("teams_set"),
    e.Paused: TableHappening("paused"),
    e.Resumed: TableHappening("resumed"),
    e.RematchCalled: TableHappening("rematch_called"),
}


def tell(table: Table, event: Event, role: Role) -> Happening | None:
    """Says what a role saw of an event, given the table at the end of the event's step.

    The table's own events are public, and the game decides about its own.
    """
    if type(event) not in OWN_EVENTS:
        return table.rules.tell(table.play, event, Viewer(role.seat, role.all_seeing))
    match event:
        case e.SeatTaken(str(player), None):
            return TableHappening("seat_taken", table.seats_of(player)[0])
        case e.SeatTaken(name=name):
            # Names are compared by identity, because a rematch seats many in one step and two of
            # them may be called the same.
            taken = (seat for seat, sitter in enumerate(table.sitters) if sitter.name is name)
            return TableHappening("seat_taken", next(taken))
        case e.SeatVacated(seat):
            return TableHappening("seat_vacated", seat)
        case e.StandInSeated(seat, _, reason):
            return TableHappening("stand_in_seated", seat, reason=reason)
        case e.SeatReclaimed(seat):
            return TableHappening("seat_reclaimed", seat)
        case e.SeatHandedOver(seat):
            return TableHappening("seat_handed_over", seat)
        case e.PlayerReplaced(_, new):
            return TableHappening("player_replaced", next(iter(table.seats_of(new)), None))
        case e.HostChanged(host):
            return TableHappening("host_changed", table.seats_of(host)[0])
        case e.GameStarted(first=first):
            return TableHappening("game_started", first)
        case e.ClockCalled(seat):
            return TableHappening("clock_called", seat)
        case e.TimeRanOut(seats):
            return TableHappening("time_ran_out", seats=seats)
        case e.GameFinished(winners, reason):
            return TableHappening("game_finished", seats=winners, reason=reason)
        case e.TableAbandoned(reason):
            return TableHappening("table_abandoned", reason=reason)
    return _BARE.get(type(event))
