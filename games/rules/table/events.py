from datetime import datetime
from typing import Any, Literal

from games.rules.contract import Event, Seat
from games.rules.table.commands import Level
from games.rules.text import Text

Visibility = Literal["public", "private"]


class TableOpened(Event, frozen=True, tag="table.opened/1"):
    game: str
    rules_version: int
    edition: str
    options: dict[str, Any]
    visibility: Visibility
    host: str


class SeatTaken(Event, frozen=True, tag="table.seat_taken/1"):
    """By a player; by someone called `name` on that player's device; or by a named bot."""

    player: str | None
    name: Text | None = None
    bot: Level | None = None


class SeatVacated(Event, frozen=True, tag="table.seat_vacated/1"):
    """Only before the start. Later seats move up."""

    seat: Seat


class StandInSeated(Event, frozen=True, tag="table.stand_in_seated/1"):
    seat: Seat
    bot: Level
    reason: str


class SeatReclaimed(Event, frozen=True, tag="table.seat_reclaimed/1"):
    seat: Seat


class HostChanged(Event, frozen=True, tag="table.host_changed/1"):
    host: str


class GameStarted(Event, frozen=True, tag="table.game_started/1"):
    seed: str
    first: Seat
    first_by_chance: bool


class ClockSet(Event, frozen=True, tag="table.clock_set/1"):
    deadline: datetime | None


class ClockCalled(Event, frozen=True, tag="table.clock_called/1"):
    seat: Seat
    deadline: datetime


class TimeRanOut(Event, frozen=True, tag="table.time_ran_out/1"):
    seats: tuple[Seat, ...]


class GameFinished(Event, frozen=True, tag="table.game_finished/1"):
    winners: tuple[Seat, ...]
    reason: str


class TableAbandoned(Event, frozen=True, tag="table.abandoned/1"):
    reason: str


EVENTS = (
    TableOpened,
    SeatTaken,
    SeatVacated,
    StandInSeated,
    SeatReclaimed,
    HostChanged,
    GameStarted,
    ClockSet,
    ClockCalled,
    TimeRanOut,
    GameFinished,
    TableAbandoned,
)
