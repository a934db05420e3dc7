"""The routes that give one table's replay, its insight and its export."""

from typing import Annotated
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
from games.sentences import sentence
from games.tables.access import approvals, visits
from games.tables.access.roster import Roster
from games.tables.access.text_filter import TextFilter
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
    """A table from the log, loaded for a caller who may see it."""

    def __init__(self, request: Request, id: UUID) -> None:
        self.reader = visits.admitted(id, caller(request)).reader
        self.checkpoints = checkpoints.of(id)
        self.table = self.checkpoints.table
        people = approvals.people_at(id, self.checkpoints.people)
        roster = Roster(people, (sitter.name for sitter in self.table.sitters))
        self.filter = TextFilter(roster, self.reader, among_friends=self.table.private)

    def must_have_ended(self) -> None:
        if not self.table.ended:
            raise Problem(
                403, "game_in_progress", sentence("That would show secrets. Wait for the end.")
            )


def compressed(request: Request, content: bytes) -> HttpResponse:
    """Compresses a reply. Use it only for ended games, as a compressed size can betray a secret."""
    response = reply(content)
    GZipMiddleware(lambda _: response).process_response(request._request, response)
    return response


@describe("replay", query=ReplayQuery, gives=Page[ReplayStep])
@api_view(["GET"])
def replay_table(request: Request, id: UUID) -> HttpResponse:
    """A table's steps, starting with version `from`, as the public, one seat or all saw them."""
    stored = StoredTable(request, id)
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
    stored = StoredTable(request, id)
    stored.must_have_ended()
    if stored.table.play is None:
        raise Problem(409, "not_started", sentence("This game never started."))
    timeline = stored.checkpoints.moments(0, stored.table.version)
    return reply(stored.filter.encode(ANALYSES[stored.table.game.id].insight(timeline)))


@describe("export", gives=export.Export)
@api_view(["GET"])
def export_table(request: Request, id: UUID) -> HttpResponse:
    """An ended game as one file, which `crumbtable verify` can check."""
    stored = StoredTable(request, id)
    stored.must_have_ended()
    response = reply(export.write(id, log.read(CODEC, stream_of(id)), stored.filter))
    response["Content-Disposition"] = f'attachment; filename="{stored.table.game.id}-{id}.json"'
    return response
