"""The structs that the console's routes answer with. They show real names, even hidden ones."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal, cast
from uuid import UUID

import msgspec
from django.db.models import Q
from django.http import HttpResponse
from msgspec import Struct

from events import log
from events.models import StoredText
from games.moderation import transcript
from games.moderation.events import CODEC, Acted, ActKind, Change, Configured, id_of
from games.moderation.models import Case, Entry, Sanction
from games.moderation.notices import ListedSanction, listed_sanctions
from games.moderation.projection import STATUS_AFTER
from games.players.house_rules import for_the_reader
from games.players.models import Kind, Player
from games.players.namesake_marks import told_apart
from games.rules.text import Name, Text
from games.web.bodies import reply

Status = Literal["open", "resolved", "dismissed"]
NOBODY = UUID(int=0)

# The slots of a report's texts.
REASON, NAME, GATHERING_NAME = range(3)


class Somebody(Struct, frozen=True):
    id: UUID
    name: Text


class ListedCase(Struct, frozen=True):
    """A report or, with a `sanction`, an appeal. `moderator` has claimed or closed it.

    A site's only member of staff is shown the reports about themselves, without their `reporter`.
    """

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
    against: ListedSanction | None
    """The sanction that an appeal is against."""
    moderator: Somebody | None
    pack: UUID | None
    gathering_name: str | None


class LogEntry(Struct, frozen=True):
    position: int
    at: datetime
    kind: ActKind
    moderator: Somebody
    player: Somebody | None
    table: UUID | None
    until: datetime | None
    reason: str | None
    case: UUID | None
    """The report or appeal that was claimed or closed."""
    sanction: ListedSanction | None
    """The sanction that was lifted."""
    text: str | None
    """What was hidden or restored, unless it is erased or I am playing at its table."""
    changes: tuple[Change, ...]


def somebody(id: UUID) -> Somebody:
    return Somebody(id, Name(str(id)))


def listed_cases(cases: Sequence[Case], viewer: Player) -> list[ListedCase]:
    positions = [case.position for case in cases]
    stored = StoredText.objects.filter(position__in=positions, slot__lte=GATHERING_NAME)
    texts = {(at, slot): body for at, slot, body in stored.values_list("position", "slot", "body")}
    appealed = listed_sanctions(Sanction.objects.filter(pk__in=[case.sanction for case in cases]))
    return [
        ListedCase(
            id=case.id,
            at=case.at,
            status=cast("Status", case.status),
            player=somebody(case.player),
            named_then=texts.get((case.position, NAME)),
            reporter=somebody(NOBODY if case.player == viewer.pk else case.reporter),
            reason=for_the_reader(texts.get((case.position, REASON))),
            table=case.table,
            version=case.version,
            message=case.message,
            sanction=case.sanction,
            against=appealed.get(case.sanction) if case.sanction else None,
            moderator=somebody(case.moderator) if case.moderator else None,
            pack=case.pack,
            gathering_name=None if case.pack else texts.get((case.position, GATHERING_NAME)),
        )
        for case in cases
    ]


def log_entries(entries: Sequence[Entry], viewer: Player) -> list[LogEntry]:
    steps = {step.position: step for step in log.read_at(CODEC, (e.position for e in entries))}
    acts = [event for step in steps.values() for event in step.events if isinstance(event, Acted)]
    lifts = Sanction.objects.filter(pk__in=[act.about for act in acts if act.kind == "lift"])
    lifted = {str(id): sanction for id, sanction in listed_sanctions(lifts).items()}
    texts = transcript.texts_for(viewer, [act for act in acts if act.kind in ("hide", "restore")])

    def listed(entry: Entry) -> LogEntry:
        step = steps[entry.position]
        event = cast("Acted | Configured", step.events[0])
        about = (event.about or "") if isinstance(event, Acted) else ""
        return LogEntry(
            position=entry.position,
            at=entry.at,
            kind=cast("ActKind", entry.kind),
            moderator=somebody(entry.moderator),
            player=somebody(entry.player) if entry.player else None,
            table=entry.table,
            until=entry.until,
            reason=event.reason.value,
            case=id_of(step.stream) if entry.kind in STATUS_AFTER else None,
            sanction=lifted.get(about),
            text=texts.get(about),
            changes=event.changes if isinstance(event, Configured) else (),
        )

    return list(map(listed, entries))


def with_real_names(content: Struct) -> HttpResponse:
    """Replies with real names. It encodes twice, the first time to find out whose it needs."""
    wanted: list[Text] = []
    msgspec.json.encode(content, enc_hook=wanted.append)
    named = Player.objects.filter(kind__in=(Kind.ACCOUNT, Kind.GUEST))
    players = named.filter(pk__in={t.author for t in wanted if isinstance(t, Name)})
    # Staff compare one page with another, so a name is marked if anyone on the site shares it.
    alike = named.filter(
        Q(name_key__in=players.values("name_key"))
        | Q(name_likeness__in=players.values("name_likeness"))
    )
    names = told_apart({str(pk): name for pk, name in alike.values_list("pk", "name")})

    def show(text: Text) -> str | None:
        return names.get(str(text.author)) if isinstance(text, Name) else text.value

    return reply(msgspec.json.encode(content, enc_hook=show))
