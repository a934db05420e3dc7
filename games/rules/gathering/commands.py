"""The commands of a gathering. Their class names differ from a table's, as they share a schema."""

from datetime import datetime
from typing import Annotated, Any, Literal
from uuid import UUID

from msgspec import Meta

from games.rules.contract import Command
from games.rules.gathering.events import TableScored

Moment = Annotated[datetime, Meta(tz=True)]
YEARS = range(2000, 3000)
Order = Literal["mix", "standing"]


def check_time(starts_at: datetime | None) -> None:
    if starts_at and starts_at.year not in YEARS:
        raise ValueError(f"`starts_at` must be in a year from {YEARS[0]} to {YEARS[-1]}")


class StartRound(Command, frozen=True, tag="start_round"):
    """Seat the members and start their games. `mix` keeps apart those who have met, and `standing`
    puts the leaders together. Members who are named in `without` sit the round out.
    """

    seating: Order = "mix"
    without: tuple[UUID, ...] = ()


class EndRound(Command, frozen=True, tag="end_round"):
    """Stop every table, and score each as it stands."""


class PauseAll(Command, frozen=True, tag="pause"):
    pass


class ResumeAll(Command, frozen=True, tag="resume"):
    pass


class RemoveMember(Command, frozen=True, tag="remove"):
    """Send someone away for good."""

    player: UUID


class LeaveGathering(Command, frozen=True, tag="leave"):
    """Stop being seated. I keep my points, and the code brings me back."""


class TakeBotsSeat(Command, frozen=True, tag="take_seat"):
    """For a latecomer: take a bot's seat in the round that is being played."""


class SetPlan(Command, frozen=True, tag="set_plan"):
    """Choose what the next rounds play. Options that are left out get their defaults."""

    game: str
    options: dict[str, Any] = {}
    table_size: int = 4
    language: Annotated[str, Meta(max_length=35)] | None = None
    """Chooses the game's usual deck in this language, if it has one and `options` name none."""


class SetTime(Command, frozen=True, tag="set_time"):
    """Say when people should come. It starts nothing."""

    starts_at: Moment | None

    def __post_init__(self) -> None:
        check_time(self.starts_at)


class Finish(Command, frozen=True, tag="finish"):
    """End any round, and make the standings final."""


COMMANDS: tuple[type[Command], ...] = (
    *(StartRound, EndRound, PauseAll, ResumeAll, RemoveMember, Finish, SetPlan, SetTime),
    *(LeaveGathering, TakeBotsSeat),
)


class JoinGathering(Command, frozen=True):
    """Only the route that checks the gathering's code sends this."""


class SiteCommand(Command, frozen=True):
    """A command that only the site can send. No client can."""


class NoteSeated(SiteCommand, frozen=True):
    round: int


class NoteScores(SiteCommand, frozen=True):
    tables: tuple[TableScored, ...]


class ReplaceMember(SiteCommand, frozen=True):
    old: str
    new: str


class ForgetMember(SiteCommand, frozen=True):
    """Their account has been erased. If they were the organiser, the gathering finishes."""

    player: str
