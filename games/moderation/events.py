"""The events of the audit log. Each report, appeal and separate action has its own stream."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from events.codec import Codec
from games.rules.contract import Event
from games.rules.text import Text

SanctionKind = Literal["warn", "mute", "ban"]
ActKind = Literal[
    "warn",
    "mute",
    "ban",
    "lift",
    "hide",
    "restore",
    "reset_name",
    "remove",
    "stop",
    "announce",
    "claim",
    "resolve",
    "dismiss",
    "configure",
]

PREFIX = "moderation:"


# `reason` comes first in both, so that it is always the first text of its step.


class Filed(Event, frozen=True, tag="moderation.filed/1"):
    """A report about `player` or, with a `sanction`, that player's appeal against it."""

    reason: Text
    player: str
    name: Text | None = None
    """What they were called at the time."""
    table: UUID | None = None
    version: int | None = None
    message: int | None = None
    evidence: int | None = None
    """The position of the step that holds what they typed."""
    sanction: UUID | None = None


class Acted(Event, frozen=True, tag="moderation.acted/1"):
    reason: Text
    kind: ActKind
    player: str | None = None
    table: UUID | None = None
    until: datetime | None = None
    about: str | None = None
    """The label of a text, or the id of a sanction."""


CODEC = Codec[Event]([Filed, Acted], Text)


def stream_of(id: UUID) -> str:
    return f"{PREFIX}{id}"


def id_of(stream: str) -> UUID:
    return UUID(stream.removeprefix(PREFIX))
