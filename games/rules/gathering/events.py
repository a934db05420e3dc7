"""The events of a gathering."""

from datetime import datetime
from typing import Any

from msgspec import Struct

from games.rules.contract import Event, Pack, Seat
from games.rules.text import Text


class Plan(Struct, frozen=True):
    """How a round is played. `options` has every option, in case a default changes later."""

    game: str
    options: dict[str, Any]
    table_size: int
    pack: Pack | None = None


class Seating(Struct, frozen=True):
    """One table of a round. A seat without a player is a bot's."""

    table: str
    seats: tuple[str | None, ...]


class PhraseResult(Struct, frozen=True):
    """How the people at one table did with one phrase of a pack."""

    phrase: Text
    right: tuple[str, ...]
    missed: tuple[str, ...]


class GatheringOpened(Event, frozen=True, tag="gathering.opened/1"):
    organiser: str
    name: Text
    plan: Plan
    made_up_names: bool
    starts_at: datetime | None


class PlanSet(Event, frozen=True, tag="gathering.plan_set/1"):
    plan: Plan


class TimeSet(Event, frozen=True, tag="gathering.time_set/1"):
    starts_at: datetime | None


class MemberJoined(Event, frozen=True, tag="gathering.member_joined/1"):
    player: str


class MemberLeft(Event, frozen=True, tag="gathering.member_left/1"):
    """They keep their points, and may come back."""

    player: str


class MemberRemoved(Event, frozen=True, tag="gathering.member_removed/1"):
    """They leave the standings too, and may not come back."""

    player: str


class MemberReplaced(Event, frozen=True, tag="gathering.member_replaced/1"):
    """One person has a new id, which takes over their place, their points and any role."""

    old: str
    new: str


class RoundStarted(Event, frozen=True, tag="gathering.round_started/1"):
    tables: tuple[Seating, ...]


class RoundSeated(Event, frozen=True, tag="gathering.round_seated/1"):
    """Every table of the round has been opened."""

    round: int


class SeatGiven(Event, frozen=True, tag="gathering.seat_given/1"):
    player: str
    table: str
    seat: Seat


class PauseSet(Event, frozen=True, tag="gathering.pause_set/1"):
    paused: bool


class TableScored(Event, frozen=True, tag="gathering.table_scored/1"):
    round: int
    table: str
    points: dict[str, int]
    phrases: tuple[PhraseResult, ...] = ()


class RoundEnded(Event, frozen=True, tag="gathering.round_ended/1"):
    """Any table that is still playing will be stopped, and scored as it stands."""


class GatheringFinished(Event, frozen=True, tag="gathering.finished/1"):
    pass


EVENTS = (
    GatheringOpened,
    PlanSet,
    TimeSet,
    MemberJoined,
    MemberLeft,
    MemberRemoved,
    MemberReplaced,
    RoundStarted,
    RoundSeated,
    SeatGiven,
    PauseSet,
    TableScored,
    RoundEnded,
    GatheringFinished,
)
