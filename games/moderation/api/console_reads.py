"""The console's routes that change nothing."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, TypeVar
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpResponse
from msgspec import Meta, Struct
from rest_framework.decorators import api_view
from rest_framework.request import Request

from events.models import StoredText
from events.projections import catch_up
from events.step import DamagedStep
from games.moderation import reported_packs, transcript
from games.moderation.api import schemas
from games.moderation.api.schemas import ListedCase, LogEntry, Somebody, Status, with_real_names
from games.moderation.cases import is_alone
from games.moderation.events import ActKind
from games.moderation.models import Case, Entry
from games.moderation.notices import ListedSanction, listed_sanctions
from games.moderation.projection import CASES, STATUS_AFTER
from games.players import names, namesake_marks
from games.players.callers import moderator
from games.players.models import Kind, Player, in_future
from games.sentences import sentence
from games.tables.access import admission
from games.tables.api.listings import ListedTable, listed
from games.tables.lobby.attended import is_attended
from games.tables.lobby.projection import LOBBY
from games.tables.models import Listing
from games.web.bodies import query, reply
from games.web.pagination import Page, link
from games.web.problems import Problem
from games.web.schema import describe

PAGE_SIZE = 50
Words = Annotated[str, Meta(max_length=200, pattern=r"^[^\x00]*$")]
Cursor = Annotated[int, Meta(ge=0, lt=2**63 - 1)]
Row = TypeVar("Row", Case, Entry)


class QueueQuery(Struct, frozen=True):
    status: Status = "open"
    before: Cursor | None = None


class LogQuery(Struct, frozen=True):
    q: Words = ""
    """Part of a reason, or of a player's or moderator's name."""
    kind: ActKind | None = None
    before: Cursor | None = None


class SearchQuery(Struct, frozen=True):
    q: Words = ""
    """Part of a name, a table's code, or an id."""


class Found(Struct, frozen=True):
    players: list[Somebody]
    tables: list[ListedTable]


class PlayerFile(Struct, frozen=True):
    player: Somebody
    kind: str
    role: str
    joined_at: datetime
    name_hidden: bool
    account: Somebody | None
    """For a guest: the account that they have logged in to, which has their games now."""
    muted_until: datetime | None
    banned_until: datetime | None
    sanctions: list[ListedSanction]
    reports: list[ListedCase]
    log: list[LogEntry]
    tables: list[ListedTable]


class TableFile(Struct, frozen=True):
    """What a moderator may see of a table. It holds no secret of a game that is still on."""

    table: ListedTable
    damaged: bool
    lines: list[transcript.Line]


def _cases(viewer: Player) -> QuerySet[Case]:
    """Of the cases about themselves, staff see only those that nobody else could close."""
    catch_up(CASES)
    theirs_to_close = Q(moderator=viewer.pk) | Q(status="open") if is_alone(viewer) else Q(pk=None)
    return Case.objects.filter(~Q(player=viewer.pk) | theirs_to_close).order_by("-position")


def _entries(viewer: Player) -> QuerySet[Entry]:
    """The audit log, without what would tell this moderator of a report about them."""
    catch_up(CASES)
    about_them = Q(player=viewer.pk, kind__in=STATUS_AFTER) & ~Q(moderator=viewer.pk)
    return Entry.objects.exclude(about_them).order_by("-position")


def _page(
    request: Request, rows: QuerySet[Row], before: int | None
) -> tuple[Sequence[Row], str | None]:
    found = list((rows if before is None else rows.filter(position__lt=before))[: PAGE_SIZE + 1])
    page = found[:PAGE_SIZE]
    return page, link(request, "before", page[-1].position) if len(found) > PAGE_SIZE else None


@describe("list_reports", query=QueueQuery, gives=Page[ListedCase])
@api_view(["GET"])
def queue(request: Request) -> HttpResponse:
    """Reports and appeals, newest first."""
    viewer, asked = moderator(request), query(request.query_params.dict(), QueueQuery)
    page, more = _page(request, _cases(viewer).filter(status=asked.status), asked.before)
    return with_real_names(Page(schemas.listed_cases(page, viewer), more))


@describe("one_report", gives=ListedCase)
@api_view(["GET"])
def one_case(request: Request, id: UUID) -> HttpResponse:
    """One report or appeal."""
    viewer = moderator(request)
    return with_real_names(schemas.listed_cases([_case(viewer, id)], viewer)[0])


@describe("reported_pack", gives=reported_packs.ReportedPack)
@api_view(["GET"])
def reported_pack(request: Request, id: UUID) -> HttpResponse:
    """The pack that a report is about, as it was then."""
    return reply(reported_packs.of_case(_case(moderator(request), id).pk))


def _case(viewer: Player, id: UUID) -> Case:
    if case := _cases(viewer).filter(pk=id).first():
        return case
    raise Problem(404, "not_found", sentence("There is no such report for you to handle."))


@describe("audit_log", query=LogQuery, gives=Page[LogEntry])
@api_view(["GET"])
def audit_log(request: Request) -> HttpResponse:
    """Every action of every moderator, newest first."""
    viewer, asked = moderator(request), query(request.query_params.dict(), LogQuery)
    entries = _entries(viewer).filter(Q(kind=asked.kind) if asked.kind else Q())
    if asked.q:
        reasons = StoredText.objects.filter(position=OuterRef("position"), body__icontains=asked.q)
        named = _players_like(asked.q).values("pk")
        entries = entries.filter(Exists(reasons) | Q(player__in=named) | Q(moderator__in=named))
    page, more = _page(request, entries, asked.before)
    return with_real_names(Page(schemas.log_entries(page, viewer), more))


def _players_like(words: str) -> QuerySet[Player]:
    name, mark = namesake_marks.split(words)
    named = Player.objects.filter(kind__in=(Kind.ACCOUNT, Kind.GUEST))
    if not mark:
        return named.filter(name_key__contains=names.key(name))
    ids = named.filter(name_key=names.key(name)).values_list("pk", flat=True)
    return named.filter(
        pk__in=[i for i in ids if namesake_marks.digits_of(str(i)).startswith(mark)]
    )


@describe("search", query=SearchQuery, gives=Found)
@api_view(["GET"])
def search(request: Request) -> HttpResponse:
    """Finds players and tables. With no `q`, it lists the public tables that are being played."""
    moderator(request)
    words = query(request.query_params.dict(), SearchQuery).q.strip()
    catch_up(LOBBY)
    try:
        id = UUID(words.partition("/tables/")[2][:36] or words)
        players, tables = Player.objects.filter(pk=id), Listing.objects.filter(pk=id)
    except ValueError:
        coded = admission.with_code(words.rpartition("/")[2])
        players = _players_like(words) if words else Player.objects.none()
        wanted = Q(pk=coded and coded.pk) if words else Q(is_attended(), ended_at=None)
        tables = Listing.objects.filter(wanted)
    first = players.order_by("name_key", "kind", "-seen_at")[:PAGE_SIZE]
    people = [schemas.somebody(player.pk) for player in first]
    return with_real_names(Found(people, _latest(tables, PAGE_SIZE)))


def _latest(tables: QuerySet[Listing], most: int) -> list[ListedTable]:
    return [listed(table) for table in tables.order_by("-position")[:most]]


@describe("player_file", gives=PlayerFile)
@api_view(["GET"])
def player_file(request: Request, id: UUID) -> HttpResponse:
    """A player's record with the moderators."""
    viewer = moderator(request)
    if (player := Player.objects.filter(pk=id).first()) is None:
        raise Problem(404, "not_found", sentence("There is no such player."))
    catch_up(LOBBY)
    file = PlayerFile(
        player=schemas.somebody(id),
        kind=player.kind,
        role=player.role,
        joined_at=player.joined_at,
        name_hidden=player.name_hidden,
        account=schemas.somebody(player.account_id) if player.account_id else None,
        muted_until=in_future(player.muted_until),
        banned_until=in_future(player.banned_until),
        sanctions=list(listed_sanctions(player.sanctions.order_by("-at")).values()),
        reports=schemas.listed_cases(list(_cases(viewer).filter(player=id)[:PAGE_SIZE]), viewer),
        log=schemas.log_entries(list(_entries(viewer).filter(player=id)[:PAGE_SIZE]), viewer),
        tables=_latest(Listing.objects.filter(attendance__player=id, visibility="public"), 10),
    )
    return with_real_names(file)


@describe("table_file", gives=TableFile)
@api_view(["GET"])
def table_file(request: Request, id: UUID) -> HttpResponse:
    """Who is at a table, and what they typed. A private table's text needs a report first."""
    viewer = moderator(request)
    for projection in (LOBBY, CASES):
        catch_up(projection)
    if (listing := Listing.objects.filter(pk=id).first()) is None:
        raise Problem(404, "not_found", sentence("There is no such table."))
    try:
        file = TableFile(listed(listing), damaged=False, lines=transcript.lines(id, viewer))
    except DamagedStep:
        file = TableFile(listed(listing), damaged=True, lines=[])
    return with_real_names(file)
