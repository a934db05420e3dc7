"""The types that define a table's own commands: who is offered each, and what it does."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from msgspec import Struct

from games.rules.chance import Chance
from games.rules.contract import Action, Command, Event, Limits, Pack, Seat
from games.rules.refusal import Refusal
from games.rules.table.roles import Role
from games.rules.table.state import Status, Table
from games.sentences import sentence


class Context(Struct, frozen=True):
    """All that a decision may need from outside the table."""

    actor: str
    now: datetime
    new_seed: Callable[[], str]
    limits: Limits = Limits()
    window: str | None = None
    """The decision that the actor meant to answer. None means the current one."""
    pack: Pack | None = None
    """For `set_options`, this is the pack that the command names."""
    guests: frozenset[str] = frozenset()
    """For `start`, these are the seated players who have no account."""
    unwelcome: frozenset[str] = frozenset()
    """For `rematch`, these are the players who may not be seated at the new table. For a step that
    changes the host, they are passed over.
    """
    verdict: bool | None = None
    """See `Mover.verdict`."""
    names: Mapping[str, str] = {}
    """For a command that seats someone, these are the names of its actor and the seated players."""


class Request(Struct, frozen=True):
    """All that is needed to decide one command: the table, who sent it, and its random draws."""

    table: Table
    role: Role
    context: Context
    seed: str
    chance: Chance

    @property
    def seat(self) -> Seat:
        assert self.role.seat is not None, "this is offered only to someone with a seat"
        return self.role.seat


class No(NamedTuple):
    """Why something is not offered."""

    code: str
    detail: str

    def refusal(self) -> Refusal:
        return Refusal(self.code, self.detail)


Offer = Action | No

NOT_HOST = No("not_host", sentence("Only the host can do that."))
NOT_SEATED = No("not_seated", sentence("You are not playing at this table."))
PRIVATE_ONLY = No("private_only", sentence("That can be done only at a private table."))


class Power(NamedTuple):
    """One of a table's own commands: when it applies, who is offered it, and its events."""

    command: type[Command]
    statuses: Sequence[Status]
    offer: Callable[[Table, Role], Offer]
    events: Callable[[Request, Any], Iterable[Event]]


def choice_of_seats(kind: str, seats: list[Seat]) -> Offer:
    if seats:
        return Action(kind, {"seat": seats})
    return No("bad_choice", sentence("There is no seat that you can do that to."))
