"""Lists what the moderators have told a player or the whole site, and what each notice is about."""

from collections.abc import Iterable
from datetime import datetime
from typing import Literal, cast
from uuid import UUID

from django.db.models import Q
from django.utils import timezone
from msgspec import Struct

from events import log
from events.models import StoredStep
from events.step import Step
from games.moderation.events import CODEC, Acted, Filed, id_of, stream_of
from games.moderation.models import Notice, Sanction
from games.moderation.projection import texts_at
from games.players.house_rules import for_the_reader
from games.players.models import Player, SiteSettings
from games.rules.contract import Event
from games.rules.text import Name
from games.tables.access.text_filter import filter_for

NoticeKind = Literal[
    "warn",
    "mute",
    "ban",
    "lift",
    "reset_name",
    "remove",
    "stop",
    "unshare",
    "announce",
    "report_upheld",
    "report_dismissed",
    "appeal_refused",
    "clear_two_factor",
    "clear_child_mode",
]


class ListedSanction(Struct, frozen=True):
    """A mute or ban with no `until` is permanent. A warning is never `in_force`."""

    id: UUID
    kind: str
    at: datetime
    until: datetime | None
    lifted: bool
    appealed: bool
    in_force: bool
    reason: str | None


class OwnReport(Struct, frozen=True):
    """A report that I made. `name` is that of the player whom it is about."""

    id: UUID
    at: datetime
    name: str | None
    reason: str | None


class PlayerNotice(Struct, frozen=True):
    """A notice from the moderators. A mute or ban with no `until` is permanent.

    `appeal` is the sanction's id for as long as it can be appealed. `sanction`, `report`, `table`
    and `pack` say what the notice is about, as it stands now.
    """

    id: int
    kind: NoticeKind
    at: datetime
    reason: str | None
    until: datetime | None
    read: bool
    appeal: UUID | None
    appealed: bool
    sanction: ListedSanction | None
    report: OwnReport | None
    table: UUID | None
    pack: UUID | None


def notices_for(player: Player | None, most: int | None = 50) -> list[PlayerNotice]:
    """Lists notices, newest first. Moderators wrote them, so a child is shown them too."""
    found = _found(player, most)
    reasons = texts_at(notice.position for notice in found)
    sanctions = listed_sanctions(notice.sanction for notice in found if notice.sanction)
    reports = _own_reports(player, [notice.case for notice in found if notice.case])

    def listed(notice: Notice) -> PlayerNotice:
        about = sanctions[notice.sanction_id] if notice.sanction_id else None
        imposed = about if about and about.kind == notice.kind else None
        return PlayerNotice(
            id=notice.id,
            kind=cast("NoticeKind", notice.kind),
            at=notice.at,
            reason=for_the_reader(reasons.get(notice.position)),
            until=notice.until,
            read=notice.read,
            appeal=imposed.id if imposed and not (imposed.appealed or imposed.lifted) else None,
            appealed=bool(imposed and imposed.appealed),
            sanction=about,
            report=reports.get(notice.case) if notice.case else None,
            table=notice.table,
            pack=notice.pack,
        )

    return list(map(listed, found))


def _found(player: Player | None, most: int | None) -> list[Notice]:
    """The latest notices, and however old ones of mutes and bans that are still in force."""
    now = timezone.now()
    wanted = Q(player=player) if player else Q(pk__in=[])
    if SiteSettings.current().is_open_to(player):
        wanted |= Q(player=None, until__gt=now)
    notices = Notice.objects.filter(wanted).select_related("sanction").order_by("-id")
    lasting = Q(kind__in=("mute", "ban"), sanction__lifted=False) & ~Q(until__lte=now)
    return list(notices.filter(Q(pk__in=notices.values("pk")[:most]) | lasting))


def listed_sanctions(sanctions: Iterable[Sanction]) -> dict[UUID, ListedSanction]:
    by_id = {sanction.pk: sanction for sanction in sanctions}
    firsts = ((id_of(step.stream), step.events[0]) for step in _first_steps(by_id))
    reasons = {id: event.reason.value for id, event in firsts if isinstance(event, Acted)}
    return {
        id: ListedSanction(
            id=id,
            kind=each.kind,
            at=each.at,
            until=each.until,
            lifted=each.lifted,
            appealed=each.appealed,
            in_force=each.in_force,
            reason=for_the_reader(reasons.get(id)),
        )
        for id, each in by_id.items()
    }


def _own_reports(reporter: Player | None, ids: list[UUID]) -> dict[UUID, OwnReport]:
    steps = _first_steps(ids)
    filed = [(step, event) for step in steps for event in step.events if isinstance(event, Filed)]
    if not filed:
        return {}
    show = filter_for(reporter, [event.player for _, event in filed]).show
    reports = (
        OwnReport(id_of(step.stream), step.at, show(Name(event.player)), event.reason.value)
        for step, event in filed
    )
    return {report.id: report for report in reports}


def _first_steps(ids: Iterable[UUID]) -> list[Step[Event]]:
    firsts = StoredStep.objects.filter(stream__in=list(map(stream_of, ids)), version=1)
    positions = list(firsts.values_list("position", flat=True))
    return log.read_at(CODEC, positions) if positions else []
