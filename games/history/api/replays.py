"""The routes that give one table's replay, its insight and its export."""

from typing import Annotated, Self
from uuid import UUID

from django.http import HttpResponse
from django.middleware.gzip import GZipMiddleware
from msgspec import Meta, Struct, field
from rest_framework.decorators import api_view
from rest_framework.request import Request

from events import log
from games.history import checkpoints, export
from games.history.analysis.registry import ANALYSES, Insight
from games.history.replay import ReplayStep, eyes_for, replay
from games.players.callers import caller
from games.players.display_names import people_called
from games.rules.table.state import Table
from games.sentences import sentence
from games.tables.access import approvals, visits
from games.tables.access.roster import Roster
from games.tables.access.text_filter import Reader, TextFilter
from games.tables.storage import CODEC, stream_of
from games.web.bodies import query, reply
from games.web.pagination import Page, link
from games.web.problems import Problem
from games.web.schema import describe

PAGE_SIZE = 500


class PerspectiveQuery(Struct, frozen=True):
    perspective: Annotated[str, Meta(pattern="^(public|all|seat:[0-9]{1,3})$")] = field(
        name="as", default="public"
    )


class ReplayQuery(PerspectiveQuery, frozen=True):
    first: Annotated[int, Meta(ge=0)] = field(name="from", default=1)


class StoredTable:
    """A table from the log, loaded for a reader who may see it."""

    def __init__(self, id: UUID, reader: Reader, *, admitted: bool) -> None:
        """Someone who was not `admitted` is shown no child's name or words."""
        self.reader = reader
        self.checkpoints = checkpoints.of(id)
        self.table = table = self.checkpoints.table
        players = self.checkpoints.people
        people = approvals.people_at(id, players) if admitted else people_called(players)
        roster = Roster(people, (each.name for each in table.sitters), made_up=table.made_up_names)
        self.filter = TextFilter(roster, reader, among_friends=admitted and table.private)

    @classmethod
    def for_caller(cls, request: Request, id: UUID) -> Self:
        return cls(id, visits.admitted(id, caller(request)).reader, admitted=True)


def must_have_ended(table: Table) -> None:
    if not table.ended:
        detail = sentence("That would show secrets. Wait for the end.")
        raise Problem(403, "game_in_progress", detail)


def compressed(request: Request, content: bytes) -> HttpResponse:
    """Compresses a reply. Use it only for ended games, as a compressed size can betray a secret."""
    response = reply(content)
    GZipMiddleware(lambda _: response).process_response(request._request, response)
    return response


@describe("replay", query=ReplayQuery, gives=Page[ReplayStep])
@api_view(["GET"])
def replay_table(request: Request, id: UUID) -> HttpResponse:
    """A table's steps, starting with version `from`, as the public, one seat or all saw them."""
    return replay_page(request, StoredTable.for_caller(request, id))


def replay_page(request: Request, stored: StoredTable) -> HttpResponse:
    asked = query(request.query_params.dict(), ReplayQuery)
    eyes = eyes_for(asked.perspective.strip(), stored.table, stored.reader.id)
    start = max(0, asked.first - 1)
    end = start + PAGE_SIZE
    more = link(request, "from", end + 1) if end < stored.table.version else None
    page = stored.filter.encode(
        Page(replay(stored.checkpoints.moments(start, PAGE_SIZE), eyes), more)
    )
    return compressed(request, page) if stored.table.ended else reply(page)


@describe("insight", gives=Insight)
@api_view(["GET"])
def insight(request: Request, id: UUID) -> HttpResponse:
    """What the players of an ended game knew, and when."""
    return insight_of(StoredTable.for_caller(request, id))


def insight_of(stored: StoredTable) -> HttpResponse:
    must_have_ended(stored.table)
    if stored.table.play is None:
        raise Problem(409, "not_started", sentence("This game never started."))
    timeline = stored.checkpoints.moments(0, stored.table.version)
    return reply(stored.filter.encode(ANALYSES[stored.table.game.id].insight(timeline)))


@describe("export", gives=export.Export)
@api_view(["GET"])
def export_table(request: Request, id: UUID) -> HttpResponse:
    """An ended game as one file, which `crumbtable verify` can check."""
    stored = StoredTable.for_caller(request, id)
    must_have_ended(stored.table)
    response = reply(export.write(id, log.read(CODEC, stream_of(id)), stored.filter))
    response["Content-Disposition"] = f'attachment; filename="{stored.table.game.id}-{id}.json"'
    return response
