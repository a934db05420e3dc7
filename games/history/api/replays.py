from typing import Annotated
from uuid import UUID

from django.http import HttpResponse
from msgspec import Meta, Struct, field
from rest_framework.decorators import api_view
from rest_framework.request import Request

from events import log
from games.history.replay import ReplayStep, eyes_for, replay
from games.players.accounts import names_of
from games.players.callers import caller
from games.tables import invitations
from games.tables.storage import CODEC, stream_of
from games.tables.story import moments
from games.tables.text_filter import TextFilter, people_in
from games.web.bodies import query, reply
from games.web.pages import Page, link
from games.web.schema import describe

PAGE_SIZE = 500


class ReplayQuery(Struct, frozen=True):
    perspective: Annotated[str, Meta(pattern="^(public|all|seat:[0-9]{1,3})$")] = field(
        name="as", default="public"
    )
    first: Annotated[int, Meta(ge=0)] = field(name="from", default=1)


@describe("replay", query=ReplayQuery, gives=Page[ReplayStep])
@api_view(["GET"])
def replay_table(request: Request, id: UUID) -> HttpResponse:
    """A table's steps, starting with version `from`, as the public, one seat or all saw them."""
    player = caller(request)
    invitations.find(id, player)
    asked = query(request.query_params.dict(), ReplayQuery)
    story = list(moments(log.read(CODEC, stream_of(id))))
    eyes = eyes_for(asked.perspective.strip(), story[-1].after, str(player.pk) if player else None)

    start = max(0, asked.first - 1)
    end = start + PAGE_SIZE
    more = link(request, "from", end + 1) if end < len(story) else None
    names = names_of(people_in(event for moment in story for event in moment.events))
    return reply(TextFilter(names).encode(Page(replay(story[start:end], eyes), more)))
