"""What each role may know, built up from what is allowed."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from games.rules.chance import seed_hash
from games.rules.contract import Action, Channel, Event, Happening, Result, Seat, Viewer, Voice
from games.rules.table import events as e
from games.rules.table.actions import actions
from games.rules.table.commands import Level
from games.rules.table.roles import Role
from games.rules.table.state import Status, Table
from games.rules.text import Text

# The schema spells these out as one choice for each registered game.
AnyOptions = Annotated[Any, Meta(extra_json_schema={"$ref": "#/components/schemas/Options"})]
AnyPlay = Annotated[
    Any,
    Meta(extra_json_schema={"anyOf": [{"$ref": "#/components/schemas/Play"}, {"type": "null"}]}),
]
AnyHappening = Annotated[Any, Meta(extra_json_schema={"$ref": "#/components/schemas/Happening"})]


class SeatView(Struct, frozen=True):
    """With both `player` and `bot`, a bot is standing in for that player."""

    seat: Seat
    player: str | None
    name: Text
    bot: bool
    level: Level | None
    local: bool
    team: int | None


class View(Struct, frozen=True):
    game: str
    edition: str
    status: Status
    visibility: e.Visibility
    options: AnyOptions
    host: str
    min_seats: int
    max_seats: int
    seats: list[SeatView]
    you: Seat | None
    window: str
    waiting: tuple[Seat, ...]
    deadline: datetime | None
    actions: list[Action]
    play: AnyPlay
    result: Result | None
    seed_hash: str | None
    seed: str | None


class TableHappening(Happening, frozen=True):
    type: Literal[
        "table_opened",
        "seat_taken",
        "seat_vacated",
        "stand_in_seated",
        "seat_reclaimed",
        "host_changed",
        "game_started",
        "clock_called",
        "time_ran_out",
        "game_finished",
        "table_abandoned",
    ]
    seat: Seat | None = None
    seats: tuple[Seat, ...] | None = None
    reason: str | None = None


def view(table: Table, role: Role) -> View:
    decision = table.decision
    viewer = Viewer(role.seat, all_seeing=role.all_seeing or table.ended)
    return View(
        game=table.game.id,
        edition=table.edition,
        status=table.status,
        visibility=table.visibility,
        options=table.options,
        host=table.host,
        min_seats=table.rules.seats[0],
        max_seats=table.rules.seats[-1],
        seats=[
            SeatView(seat, s.player, s.name, s.bot is not None, s.bot, s.local, None)
            for seat, s in enumerate(table.sitters)
        ],
        you=role.seat,
        window=decision.window,
        waiting=decision.waiting,
        deadline=table.deadline,
        actions=actions(table, role),
        play=None if table.play is None else table.rules.view(table.play, viewer),
        result=table.result,
        seed_hash=seed_hash(table.seed) if table.seed else None,
        seed=table.seed if table.seed and table.ended else None,
    )


def tell(table: Table, event: Event, role: Role) -> Happening | None:
    """What a role saw of an event, given the table at the end of its step."""
    if not isinstance(event, e.EVENTS):
        return table.rules.tell(table.play, event, Viewer(role.seat, role.all_seeing))
    match event:
        case e.TableOpened():
            return TableHappening("table_opened")
        case e.SeatTaken():
            return TableHappening("seat_taken", len(table.sitters) - 1)
        case e.SeatVacated(seat):
            return TableHappening("seat_vacated", seat)
        case e.StandInSeated(seat, _, reason):
            return TableHappening("stand_in_seated", seat, reason=reason)
        case e.SeatReclaimed(seat):
            return TableHappening("seat_reclaimed", seat)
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
    return None


def channels(table: Table, role: Role) -> Voice:
    """Spectators talk among themselves, and players read that only after the end."""
    at_table = frozenset[Channel]({"table"})
    watching = frozenset[Channel]({"spectators"})
    if table.ended:
        return Voice(at_table | watching, watching if role.seat is None else at_table)
    if role.seat is None:
        return Voice(at_table | watching, watching)
    if table.status == "open":
        return Voice(at_table, at_table)
    return table.rules.channels(table.play, role.seat)
