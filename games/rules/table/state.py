from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any, Literal

from msgspec import Struct, convert
from msgspec.structs import replace

from games.rules.contract import (
    Company,
    Decision,
    Event,
    Game,
    Options,
    Result,
    Rules,
    Seat,
    Setup,
)
from games.rules.registry import VERSIONS
from games.rules.table import events as e
from games.rules.table.commands import Level
from games.rules.text import Name, Text

Status = Literal["open", "playing", "finished", "abandoned"]


class Sitter(Struct, frozen=True):
    """Who has a seat. With both a player and a bot, the bot is standing in."""

    ticket: int
    """Stays the same when earlier seats are vacated and this one's number changes."""
    player: str | None
    name: Text
    local: bool
    bot: Level | None


class Table(Struct, frozen=True):
    game: Game
    rules: Rules[Any]
    options: Options
    edition: str
    visibility: e.Visibility
    host: str
    version: int = 0
    status: Status = "open"
    sitters: tuple[Sitter, ...] = ()
    tickets: int = 0
    in_hand: Mapping[str, Seat] = {}
    """For each player with several seats, the one that has, or last had, the move."""
    seed: str = ""
    play: Any = None
    deadline: datetime | None = None
    result: Result | None = None

    @property
    def ended(self) -> bool:
        return self.result is not None

    @property
    def decision(self) -> Decision:
        if self.status == "playing":
            return self.rules.decision(self.play)
        return Decision(self.status, waiting=(), seconds=None)

    def seats_of(self, player: str) -> list[Seat]:
        return [seat for seat, sitter in enumerate(self.sitters) if sitter.player == player]


def fold(table: Table | None, events: Iterable[Event]) -> Table:
    """The table after one more step."""
    for event in events:
        table = evolve(table, event) if table else _opened(event)
    if table is None:
        raise ValueError("a table's first step must open it")
    return replace(table, version=table.version + 1, in_hand=_in_hand(table))


def evolve(table: Table, event: Event) -> Table:
    if not isinstance(event, e.EVENTS):
        return replace(table, play=table.rules.evolve(table.play, event))
    match event:
        case e.SeatTaken(player, name, bot):
            local = player is not None and name is not None
            sitter = Sitter(table.tickets, player, name or Name(str(player)), local, bot)
            return replace(table, sitters=(*table.sitters, sitter), tickets=table.tickets + 1)
        case e.SeatVacated(seat):
            return replace(table, sitters=table.sitters[:seat] + table.sitters[seat + 1 :])
        case e.StandInSeated(seat, bot):
            return _played_by(table, seat, bot)
        case e.SeatReclaimed(seat):
            return _played_by(table, seat, None)
        case e.HostChanged(host):
            return _with_company(replace(table, host=host))
        case e.GameStarted(seed, first):
            play = table.rules.begin(Setup(_company(table), table.options, table.edition, first))
            return replace(table, status="playing", seed=seed, play=play)
        case e.ClockSet(deadline=deadline) | e.ClockCalled(deadline=deadline):
            return replace(table, deadline=deadline)
        case e.GameFinished(winners, reason):
            return replace(table, status="finished", deadline=None, result=Result(winners, reason))
        case e.TableAbandoned(reason):
            return replace(table, status="abandoned", deadline=None, result=Result((), reason))
    return table


def _opened(event: Event) -> Table:
    if not isinstance(event, e.TableOpened):
        raise TypeError("a table's first event must open it")
    game = VERSIONS[event.game, event.rules_version]
    options = convert(event.options, game.options)
    return Table(game, game.rules(options), options, event.edition, event.visibility, event.host)


def _played_by(table: Table, seat: Seat, bot: Level | None) -> Table:
    sitters = list(table.sitters)
    sitters[seat] = replace(sitters[seat], bot=bot)
    return _with_company(replace(table, sitters=tuple(sitters)))


def _with_company(table: Table) -> Table:
    if table.play is None:
        return table
    return replace(table, play=replace(table.play, company=_company(table)))


def _company(table: Table) -> Company:
    return Company(
        size=len(table.sitters),
        humans=frozenset(seat for seat, sitter in enumerate(table.sitters) if not sitter.bot),
        host=next(iter(table.seats_of(table.host)), None),
        private=table.visibility == "private",
        timer_seconds=table.options.timer_seconds,
    )


def _in_hand(table: Table) -> Mapping[str, Seat]:
    sharing = {sitter.player for sitter in table.sitters if sitter.local}
    if not sharing:
        return table.in_hand
    in_hand = dict(table.in_hand)
    for seat in reversed(table.decision.waiting):
        if (player := table.sitters[seat].player) and player in sharing:
            in_hand[player] = seat
    return in_hand
