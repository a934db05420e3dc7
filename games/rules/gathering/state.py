"""A gathering's state, and how each event changes it."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from games.rules.contract import Event
from games.rules.gathering import events as e
from games.rules.text import Text

Status = Literal["open", "playing", "finished"]


class Round(Struct, frozen=True):
    number: int
    plan: e.Plan
    tables: tuple[e.Seating, ...]
    seated: bool = False
    ended: bool = False
    scores: Mapping[str, Mapping[str, int]] = {}
    """For each table that has been scored, its players' points."""

    @property
    def unscored(self) -> list[e.Seating]:
        return [each for each in self.tables if each.table not in self.scores]

    @property
    def points(self) -> dict[str, int]:
        return {player: won for table in self.scores.values() for player, won in table.items()}

    @property
    def places(self) -> dict[str, str]:
        """Each seated player's table."""
        return {player: each.table for each in self.tables for player in each.seats if player}


class Gathering(Struct, frozen=True):
    organiser: str
    name: Text
    plan: e.Plan
    made_up_names: bool
    starts_at: datetime | None
    version: int = 0
    members: tuple[str, ...] = ()
    """In the order in which they came."""
    left: frozenset[str] = frozenset()
    removed: frozenset[str] = frozenset()
    replaced: Mapping[str, str] = {}
    """The id that has taken over from each earlier one."""
    rounds: tuple[Round, ...] = ()
    paused: bool = False
    finished: bool = False

    @property
    def playing(self) -> Round | None:
        return self.rounds[-1] if self.rounds and not self.rounds[-1].ended else None

    @property
    def status(self) -> Status:
        return "finished" if self.finished else "playing" if self.playing else "open"

    @property
    def scoring(self) -> bool:
        """Whether a round has ended, and some of its tables have yet to be scored."""
        return any(each.ended and len(each.scores) < len(each.tables) for each in self.rounds)

    @property
    def people(self) -> set[str]:
        """Everyone whom the gathering still names."""
        return {self.organiser, *self.members, *self.left}


def fold(gathering: Gathering | None, events: Iterable[Event]) -> Gathering:
    """Gives the gathering after one more step."""
    for event in events:
        gathering = evolve(gathering, event) if gathering else _opened(event)
    if gathering is None:
        raise ValueError("a gathering's first step must open it")
    return replace(gathering, version=gathering.version + 1)


def evolve(now: Gathering, event: Event) -> Gathering:
    match event:
        case e.PlanSet(plan):
            return replace(now, plan=plan)
        case e.TimeSet(starts_at):
            return replace(now, starts_at=starts_at)
        case e.RoundStarted(tables):
            return replace(now, rounds=(*now.rounds, Round(len(now.rounds) + 1, now.plan, tables)))
        case e.RoundSeated(number):
            return _with_round(now, number, seated=True)
        case e.SeatGiven():
            tables = tuple(_with_player(each, event) for each in now.rounds[-1].tables)
            return _with_round(now, len(now.rounds), tables=tables)
        case e.PauseSet(paused):
            return replace(now, paused=paused)
        case e.TableScored(number, table, points):
            scores = {**now.rounds[number - 1].scores, table: _renamed(points, now.replaced)}
            return _with_round(now, number, scores=scores)
        case e.RoundEnded():
            return replace(_with_round(now, len(now.rounds), ended=True), paused=False)
        case e.GatheringFinished():
            return replace(now, finished=True)
    return _evolve_members(now, event)


def _evolve_members(now: Gathering, event: Event) -> Gathering:
    match event:
        case e.MemberJoined(player):
            return replace(now, members=(*now.members, player), left=now.left - {player})
        case e.MemberLeft(player):
            return replace(_without(now, player), left=now.left | {player})
        case e.MemberRemoved(player):
            return replace(_without(now, player), removed=now.removed | {player})
        case e.MemberReplaced(old, new):
            return _with_replacement(now, old, new)
    raise TypeError("a gathering can be opened only once")


def _opened(event: Event) -> Gathering:
    if not isinstance(event, e.GatheringOpened):
        raise TypeError("a gathering's first event must open it")
    return Gathering(event.organiser, event.name, event.plan, event.made_up_names, event.starts_at)


def _with_round(now: Gathering, number: int, **changes: object) -> Gathering:
    changed = replace(now.rounds[number - 1], **changes)
    return replace(now, rounds=(*now.rounds[: number - 1], changed, *now.rounds[number:]))


def _with_player(seating: e.Seating, given: e.SeatGiven) -> e.Seating:
    if seating.table != given.table:
        return seating
    seats = (*seating.seats[: given.seat], given.player, *seating.seats[given.seat + 1 :])
    return replace(seating, seats=seats)


def _without(now: Gathering, player: str) -> Gathering:
    members = tuple(member for member in now.members if member != player)
    return replace(now, members=members, left=now.left - {player})


def _with_replacement(now: Gathering, old: str, new: str) -> Gathering:
    """In a round that both ids played, the old one's seat and points are left behind."""

    def in_round(played: Round) -> Round:
        if new in played.places:
            return played
        tables = tuple(
            replace(each, seats=tuple(new if player == old else player for player in each.seats))
            for each in played.tables
        )
        scores = {table: _renamed(points, {old: new}) for table, points in played.scores.items()}
        return replace(played, tables=tables, scores=scores)

    members = dict.fromkeys(new if member == old else member for member in now.members)
    left = {new if player == old else player for player in now.left}
    return replace(
        now,
        organiser=new if now.organiser == old else now.organiser,
        members=tuple(members),
        left=frozenset(left - members.keys()),
        replaced={**now.replaced, old: new},
        rounds=tuple(map(in_round, now.rounds)),
    )


def _renamed(points: Mapping[str, int], ids: Mapping[str, str]) -> dict[str, int]:
    return {ids.get(player, player): won for player, won in points.items()}
