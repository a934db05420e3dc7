"""The events that every table has, whatever game is played at it."""

from datetime import datetime
from typing import Any, Literal

from games.rules.contract import ChatMode, Event, Pack, Seat
from games.rules.table.commands import Avatar, Level
from games.rules.text import Text

Visibility = Literal["public", "private"]
Kind = Literal["account", "guest", "local", "bot"]


class TableOpened(Event, frozen=True, tag="table.opened/1"):
    game: str
    rules_version: int
    edition: str
    options: dict[str, Any]
    visibility: Visibility
    host: str


class GroupCarriedOver(Event, frozen=True, tag="table.group_carried_over/1"):
    """What a rematch keeps: whose turn it is to start, and what was drawn from each deck."""

    first: Seat
    drawn: dict[str, tuple[int, ...]]


class Gathered(Event, frozen=True, tag="table.gathered/1"):
    """The table is one of a gathering's. Its host is the organiser, and stays so."""

    gathering: str
    number: int
    """Its place among the tables of its round, counted from 1."""
    made_up_names: bool


class OptionsSet(Event, frozen=True, tag="table.options_set/1"):
    options: dict[str, Any]


class ChatSet(Event, frozen=True, tag="table.chat_set/1"):
    """The two options that can change after the start."""

    chat: ChatMode
    word_filter: bool


class PackChosen(Event, frozen=True, tag="table.pack_chosen/1"):
    pack: Pack | None


class SeatTaken(Event, frozen=True, tag="table.seat_taken/1"):
    """A seat was taken by a player, by someone called `name` who shares that player's device, or by
    a named bot.
    """

    player: str | None
    name: Text | None = None
    bot: Level | None = None
    team: int | None = None


class SeatVacated(Event, frozen=True, tag="table.seat_vacated/1"):
    """A seat was given up before the start. The seats after it move up by one."""

    seat: Seat


class AvatarChosen(Event, frozen=True, tag="table.avatar_chosen/1"):
    """If another seat had this avatar by default, that seat gets the first free one."""

    seat: Seat
    avatar: Avatar


class TeamsSet(Event, frozen=True, tag="table.teams_set/1"):
    teams: tuple[int | None, ...]


class LockSet(Event, frozen=True, tag="table.lock_set/1"):
    locked: bool


class PlayerBarred(Event, frozen=True, tag="table.player_barred/1"):
    player: str


class StandInSeated(Event, frozen=True, tag="table.stand_in_seated/1"):
    seat: Seat
    bot: Level
    reason: str


class SeatReclaimed(Event, frozen=True, tag="table.seat_reclaimed/1"):
    seat: Seat


class SeatHandedOver(Event, frozen=True, tag="table.seat_handed_over/1"):
    seat: Seat
    player: str


class PlayerReplaced(Event, frozen=True, tag="table.player_replaced/1"):
    """`new` has all the seats that `old` had, and is the host if `old` was."""

    old: str
    new: str


class HostChanged(Event, frozen=True, tag="table.host_changed/1"):
    host: str


class GameStarted(Event, frozen=True, tag="table.game_started/1"):
    seed: str
    first: Seat
    first_by_chance: bool
    kinds: tuple[Kind, ...]
    rated: bool


class ClockSet(Event, frozen=True, tag="table.clock_set/1"):
    deadline: datetime | None


class ClockCalled(Event, frozen=True, tag="table.clock_called/1"):
    seat: Seat
    deadline: datetime


class BotsHurried(Event, frozen=True, tag="table.bots_hurried/1"):
    """It lasts until a step leaves the game waiting for a person."""


class Paused(Event, frozen=True, tag="table.paused/1"):
    seconds_left: float | None


class Resumed(Event, frozen=True, tag="table.resumed/1"):
    deadline: datetime | None


class TimeRanOut(Event, frozen=True, tag="table.time_ran_out/1"):
    seats: tuple[Seat, ...]
    counted: bool


class AbsenceNoted(Event, frozen=True, tag="table.absence_noted/1"):
    """The players of these seats had no connection when their time ran out."""

    seats: tuple[Seat, ...]


class MissesForgiven(Event, frozen=True, tag="table.misses_forgiven/1"):
    """The seat has moved again after a time-out that counted, or an absence."""

    seat: Seat


class AttentionNeeded(Event, frozen=True, tag="table.attention_needed/1"):
    """Whom a correspondence table now needs, and why. It ends each step that changes this, so that
    the site can follow the table without loading it. All of it is public.
    """

    reason: Literal["start", "move", "pause", "end"]
    window: str
    players: tuple[str, ...]
    bots: bool = False
    """The game is waiting for a bot as well."""
    deadline: datetime | None = None
    timer_seconds: int | None = None
    away: tuple[str | None, ...] = ()
    """For each seat, the player whom a bot is standing in for, if they may take it back."""


class GameFinished(Event, frozen=True, tag="table.game_finished/1"):
    winners: tuple[Seat, ...]
    reason: str


class TableAbandoned(Event, frozen=True, tag="table.abandoned/1"):
    reason: str


class RematchCalled(Event, frozen=True, tag="table.rematch_called/1"):
    table: str
    game: str
    host: str
    seats: tuple[Seat, ...]


EVENTS = (
    TableOpened,
    GroupCarriedOver,
    Gathered,
    OptionsSet,
    ChatSet,
    PackChosen,
    SeatTaken,
    SeatVacated,
    AvatarChosen,
    TeamsSet,
    LockSet,
    PlayerBarred,
    StandInSeated,
    SeatReclaimed,
    SeatHandedOver,
    PlayerReplaced,
    HostChanged,
    GameStarted,
    ClockSet,
    ClockCalled,
    BotsHurried,
    Paused,
    Resumed,
    TimeRanOut,
    AbsenceNoted,
    MissesForgiven,
    AttentionNeeded,
    GameFinished,
    TableAbandoned,
    RematchCalled,
)
