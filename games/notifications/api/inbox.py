"""The routes that list a player's notifications, and mark them as read."""

from datetime import datetime
from typing import Annotated, cast
from uuid import UUID

from django.db.models import OuterRef, QuerySet, Subquery
from django.http import HttpResponse
from msgspec import Meta, Struct
from rest_framework.decorators import api_view
from rest_framework.request import Request

from events import projections, reactions
from games.notifications import current, models
from games.notifications.kinds import Kind
from games.players.callers import logged_in
from games.players.models import Player
from games.tables.lobby.projection import LOBBY
from games.tables.models import Listing
from games.web.bodies import no_content, optional_body, query, reply
from games.web.pagination import Page, link
from games.web.schema import describe

PAGE_SIZE = 30
Id = Annotated[int, Meta(ge=0, lt=2**63 - 1)]


class Notification(Struct, frozen=True):
    id: int
    kind: Kind
    table: UUID | None
    at: datetime
    read: bool
    """One that has stopped being true counts as read."""
    current: bool
    """It is still true."""
    game: str | None
    gathering: UUID | None
    sender: UUID | None
    """Who invited me, called the rematch, or asked or agreed to be my friend."""


class InboxQuery(Struct, frozen=True):
    current: bool = False
    """Leaves out those that have stopped being true."""
    before: Id | None = None


class Reading(Struct, frozen=True, forbid_unknown_fields=True):
    """Each field narrows which notifications are meant. With none, all of them are."""

    id: Id | None = None
    up_to: Id | None = None
    table: UUID | None = None
    gathering: UUID | None = None


def unread(player: Player) -> int:
    # Every open page asks this, and the first query is far cheaper than the second.
    if not player.notifications.filter(read=False, over=False).exists():
        return 0
    return current.unblocked().filter(current.still_true(), player=player, read=False).count()


def listed(rows: QuerySet[models.Notification], most: int | None = None) -> list[Notification]:
    game = Listing.objects.filter(table=OuterRef("table")).values("game")
    found = rows.annotate(true=current.still_true(), game=Subquery(game)).order_by("-pk")
    return [
        Notification(
            id=row.pk,
            kind=cast(Kind, row.kind),
            table=row.table,
            at=row.at,
            read=row.read or not row.true,
            current=row.true,
            game=row.game,
            gathering=row.gathering,
            sender=row.sender_id,
        )
        for row in found[:most]
    ]


@describe("list_notifications", query=InboxQuery, gives=Page[Notification])
@api_view(["GET"])
def notifications(request: Request) -> HttpResponse:
    """My notifications of the last 30 days, newest first."""
    player, asked = logged_in(request), query(request.query_params.dict(), InboxQuery)
    reactions.catch_up()
    projections.catch_up(LOBBY)
    rows = current.unblocked().filter(player=player)
    if asked.current:
        rows = rows.filter(current.still_true())
    if asked.before is not None:
        rows = rows.filter(pk__lt=asked.before)
    found = listed(rows, PAGE_SIZE + 1)
    more = link(request, "before", found[PAGE_SIZE - 1].id) if found[PAGE_SIZE:] else None
    return reply(Page(found[:PAGE_SIZE], more))


@describe("read_notifications", takes=Reading, gives=None, status=204)
@api_view(["POST"])
def mark_read(request: Request) -> HttpResponse:
    """Marks notifications as read. One that has been read is no longer pushed or mailed."""
    player, asked = logged_in(request), optional_body(request, Reading)
    filters = {
        "pk": asked.id,
        "pk__lte": asked.up_to,
        "table": asked.table,
        "gathering": asked.gathering,
    }
    given = {name: value for name, value in filters.items() if value is not None}
    player.notifications.filter(read=False, **given).update(read=True)
    return no_content()
