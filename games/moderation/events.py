"""The events of the audit log. Each report, appeal and separate action has its own stream."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from msgspec import Struct

from events.codec import Codec
from games.rules.contract import Event, Pack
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
    "unshare",
    "announce",
    "claim",
    "resolve",
    "dismiss",
    "configure",
    "withdraw",
    "reset_link",
    "clear_two_factor",
    "clear_child_mode",
    "invite",
    "revoke_invitation",
]
Setting = Literal[
    "guests",
    "signups",
    "members_only",
    "spam_check",
    "name",
    "logo",
    "contact",
    "privacy",
    "rules",
    "blocked_words",
    "allowed_words",
    "role",
    "provider",
]

PREFIX = "moderation:"


# `reason` comes first in each, so that it is always the first text of its step.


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
    pack: Pack | None = None
    """A copy of their shared pack, as it was at the time."""
    gathering_name: Text | None = None
    """What they called a gathering. A report has this or a `pack`, and never both."""


class Acted(Event, frozen=True, tag="moderation.acted/1"):
    reason: Text
    kind: ActKind
    player: str | None = None
    table: UUID | None = None
    until: datetime | None = None
    about: str | None = None
    """The label of a text, or the id of a sanction, an invitation or a pack."""


class Change(Struct, frozen=True):
    """What a setting lost and gained. A switch is `on` or `off`, and a long text gives only the
    lines that differ.
    """

    setting: Setting
    removed: Text
    added: Text


class Configured(Event, frozen=True, tag="moderation.configured/1"):
    """The site's settings have changed or, with a `player`, their role."""

    reason: Text
    changes: tuple[Change, ...]
    player: str | None = None


CODEC = Codec[Event]([Filed, Acted, Configured], Text)


def stream_of(id: UUID) -> str:
    return f"{PREFIX}{id}"


def id_of(stream: str) -> UUID:
    return UUID(stream.removeprefix(PREFIX))
