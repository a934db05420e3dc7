"""What a game gives the site, and what it may ask of it.

A game knows seats, not people. Joining, leaving, clocks and endings are the table's business
(`games.rules.table`), which calls the functions of `Rules` and nothing else.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Annotated, Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Meta, Struct

from games.rules.chance import Chance
from games.rules.refusal import Refusal
from games.rules.text import Text

Seat = int
Channel = Literal["table", "team", "spectators"]


class Command(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    """What someone asks for. Its tag is its name in the API."""

    typed_fields: ClassVar[tuple[str, ...]] = ()
    """The fields that hold what a player typed: a string, or a list of strings. Mutes, the word
    filter and child mode apply to these. A field called `text` counts even if it is not named.
    """

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "text" in cls.__annotations__ and "text" not in cls.typed_fields:
            cls.typed_fields = (*cls.typed_fields, "text")

    @property
    def typed_text(self) -> list[str]:
        """All that a player typed into this command."""
        values = (getattr(self, name) or () for name in self.typed_fields)
        return [text for value in values for text in ([value] if isinstance(value, str) else value)]

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class Event(Struct, frozen=True, tag_field="event"):
    """What came of a command. Its tag, `owner.name/shape`, is stored for good."""


class Happening(Struct, frozen=True, omit_defaults=True):
    """An event as one viewer saw it."""


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The options that every game has."""

    timer_seconds: Annotated[int, Meta(ge=10, le=600)] | None = None
    fast_bots: bool = False


class Limits(Struct, frozen=True):
    clue_length: int = 500
    guess_length: int = 100
    name_length: int = 24
    steps: int = 20_000


class Viewer(Struct, frozen=True):
    """Whose eyes. With no seat, those of the public."""

    seat: Seat | None = None
    all_seeing: bool = False

    def shares_secrets_of(self, seat: Seat) -> bool:
        return self.all_seeing or self.seat == seat


class Company(Struct, frozen=True):
    """What a game knows of the table that it is played at. All of it is public."""

    size: int
    humans: frozenset[Seat]
    teams: tuple[int | None, ...]
    host: Seat | None
    private: bool
    timer_seconds: int | None


class Play(Struct, frozen=True):
    """The state of a game. The table keeps `company` up to date as people come and go."""

    company: Company


class Pack(Struct, frozen=True):
    """A host's own deck, as it was when they chose it. Only the game can read `body`."""

    id: str
    name: Text
    size: int
    suits_bots: bool
    body: Text


@dataclass(frozen=True, kw_only=True)
class PackRules:
    """What the site needs from a game in order to read, check and store packs of phrases."""

    fewest_phrases: int
    words: Callable[[str], list[str]]
    """The words of some text, however it was typed."""
    spellings: Callable[[str], frozenset[str]]
    """Two phrases are the same if they share one of these."""
    gives_away: Callable[[str, str], bool]
    """Whether a clue gives its phrase away."""
    pack: Callable[[Sequence[tuple[str, list[str], list[str]]], str, str, str], Pack]
    """From each phrase with its aliases and clues, then the pack's id, name and owner."""


class Setup(Struct, frozen=True):
    company: Company
    options: Options
    edition: str
    pack: Pack | None
    drawn: tuple[int, ...]
    """What the group's earlier games drew from this deck."""
    first: Seat


class Mover(Struct, frozen=True):
    """Who sent a command, and what deciding on it may draw upon."""

    seat: Seat
    author: str
    now: datetime
    chance: Chance
    limits: Limits
    verdict: bool | None = None
    """Set when a recorded game is checked. Text is then taken on trust, as right or as wrong."""


class Action(Struct, frozen=True):
    """A command that may be sent now, with any combination of the listed values."""

    type: str
    options: Mapping[str, Sequence[bool | int | str]] = {}


class Decision(Struct, frozen=True):
    """What the game is waiting for. The clock starts again when `window` or `lap` changes."""

    window: str
    waiting: tuple[Seat, ...]
    seconds: int | None
    lap: int = 0
    counts: bool = True
    """Whether letting it run out counts against a player. Three in a row seat a stand-in."""


class Result(Struct, frozen=True):
    winners: tuple[Seat, ...]
    reason: str


class Voice(Struct, frozen=True):
    """Where someone may chat. With `reacts`, they may send the table a fixed reaction besides."""

    reads: tuple[Channel, ...]
    writes: tuple[Channel, ...]
    reacts: bool = True


class Recollection(Struct, frozen=True):
    """What a step's events say of the command behind them, beyond what `actions` lists."""

    fields: Mapping[str, object] = {}
    verdict: bool = False


P = TypeVar("P", bound=Play)


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[P]):
    """One way to play one game."""

    seats: range
    teams: int = 0
    unplayable: Callable[[Setup], str | None] = lambda _: None
    """Why this company could not play, if there is a reason besides its size."""
    begin: Callable[[Setup], P]
    """The state before any event. Dealing is left to `follow`."""
    actions: Callable[[P, Seat], list[Action]]
    """All that a seat may do. The table refuses whatever this does not offer."""
    why_not: Callable[[P, Command, Seat], Refusal | None]
    """A better reason than the table's own for refusing a command that was not offered."""
    decide: Callable[[P, Command, Mover], Iterable[Event]]
    """The events of an offered command. Raises `Refusal` over fields that `actions` leaves open."""
    time_out: Callable[[P], Iterable[Event]]
    follow: Callable[[P, Chance], Event | None]
    """What happens next by itself. Asked after every step's events until the answer is None."""
    evolve: Callable[[P, Event], P]
    decision: Callable[[P], Decision]
    result: Callable[[P], Result | None]
    """One without winners abandons the table."""
    view: Callable[[P, Viewer], Struct]
    tell: Callable[[P, Event, Viewer], Happening | None]
    """What a viewer saw of an event, given the state at the end of its step."""
    channels: Callable[[P, Seat], Voice]
    drawn: Callable[[P], tuple[int, ...]] = lambda _: ()
    """What a rematch should not draw again."""


@dataclass(frozen=True, kw_only=True)
class Game:
    """One version of one game's rules. A change to how a game is played is a new version."""

    id: str
    name: str
    version: int
    edition: str
    """The deck or board that new tables get."""
    options: type[Options]
    rules: Callable[[Any], Rules[Any]]
    """The way to play that a table's options choose."""
    facts: Callable[[], Struct]
    """What is the same at every table and no secret."""
    commands: tuple[type[Command], ...]
    events: tuple[type[Event], ...]
    views: tuple[type[Struct], ...]
    happenings: tuple[type[Happening], ...]
    recall: Callable[[Sequence[Event]], Recollection] = lambda _: Recollection()
    blank_pack: Callable[[Pack], Pack] = lambda pack: pack
    """One that deals as the given one did, though its words are gone."""

    @cached_property
    def free_text(self) -> bool:
        """Whether playing it means reading what others type."""
        return any(command.typed_fields for command in self.commands)
