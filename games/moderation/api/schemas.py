"""The structs that the console's routes answer with. They show real names, even hidden ones."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal, cast
from uuid import UUID

import msgspec
from django.http import HttpResponse
from msgspec import Struct

from games.moderation.events import ActKind
from games.moderation.models import Case, Entry
from games.moderation.projection import texts_at
from games.players.models import Kind, Player
from games.rules.text import Name, Text
from games.web.bodies import reply

Status = Literal["open", "resolved", "dismissed"]


class Somebody(Struct, frozen=True):
    id: UUID
    name: Text


class ListedCase(Struct, frozen=True):
    """A report or, with a `sanction`, an appeal. `moderator` has claimed or closed it."""

    id: UUID
    at: datetime
    status: Status
    player: Somebody
    named_then: str | None
    reporter: Somebody
    reason: str | None
    table: UUID | None
    version: int | None
    message: int | None
    sanction: UUID | None
    moderator: Somebody | None


class LogEntry(Struct, frozen=True):
    position: int
    at: datetime
    kind: ActKind
    moderator: Somebody
    player: Somebody | None
    table: UUID | None
    until: datetime | None
    reason: str | None


def somebody(id: UUID) -> Somebody:
    return Somebody(id, Name(str(id)))


def listed_cases(cases: Sequence[Case]) -> list[ListedCase]:
    positions = [case.position for case in cases]
    reasons, names = texts_at(positions), texts_at(positions, slot=1)
    return [
        ListedCase(
            id=case.id,
            at=case.at,
            status=cast("Status", case.status),
            player=somebody(case.player),
            named_then=names.get(case.position),
            reporter=somebody(case.reporter),
            reason=reasons.get(case.position),
            table=case.table,
            version=case.version,
            message=case.message,
            sanction=case.sanction,
            moderator=somebody(case.moderator) if case.moderator else None,
        )
        for case in cases
    ]


def log_entries(entries: Sequence[Entry]) -> list[LogEntry]:
    reasons = texts_at(entry.position for entry in entries)
    return [
        LogEntry(
            position=entry.position,
            at=entry.at,
            kind=cast("ActKind", entry.kind),
            moderator=somebody(entry.moderator),
            player=somebody(entry.player) if entry.player else None,
            table=entry.table,
            until=entry.until,
            reason=reasons.get(entry.position),
        )
        for entry in entries
    ]


def with_real_names(content: Struct) -> HttpResponse:
    """Replies with real names. It encodes twice, the first time to find out whose it needs."""
    wanted: list[Text] = []
    msgspec.json.encode(content, enc_hook=wanted.append)
    players = Player.objects.filter(pk__in={t.author for t in wanted if isinstance(t, Name)})
    named = players.filter(kind__in=(Kind.ACCOUNT, Kind.GUEST)).values_list("pk", "name")
    names: dict[str | None, str] = {str(pk): name for pk, name in named}

    def show(text: Text) -> str | None:
        return names.get(text.author) if isinstance(text, Name) else text.value

    return reply(msgspec.json.encode(content, enc_hook=show))
