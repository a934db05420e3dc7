"""The routes that list tables, open one, show it and take its commands."""

from typing import Any, Literal
from uuid import UUID

from django.http import HttpResponse
from msgspec import Struct, field
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.views import APIView

from games.players.callers import caller, logged_in, named
from games.players.models import SiteSettings
from games.rules.table.events import Visibility
from games.tables.access.text_filter import filter_for
from games.tables.api import listings, table_replies
from games.tables.api.games import game_called
from games.tables.api.table_replies import CommandedTable, Table, table_as_seen
from games.tables.live.from_threads import on_the_loop
from games.tables.lobby import new_tables
from games.tables.lobby.languages import LanguageTag, without_region
from games.tables.room import pack_choice
from games.web.bodies import body, query, raw_body, reply
from games.web.pagination import Page, link
from games.web.schema import describe


class NewTable(Struct, frozen=True, forbid_unknown_fields=True):
    """If it is sent again with the same `id`, it gives the same table."""

    game: str
    visibility: Visibility = "private"
    options: dict[str, Any] = {}
    sit: bool = True
    id: UUID | None = None
    language: LanguageTag | None = None
    """Chooses the game's usual deck in this language, if it has one and `options` name none."""


class TableQuery(Struct, frozen=True):
    perspective: Literal["me", "public"] = field(name="as", default="me")


class TablesView(APIView):
    @describe("list_tables", query=listings.ListQuery, gives=Page[listings.ListedTable])
    def get(self, request: Request) -> HttpResponse:
        """Public tables, and private ones that have admitted me, newest first."""
        asked = query(request.query_params.dict(), listings.ListQuery)
        viewer = caller(request)
        found, cursor = listings.newest(asked, viewer)
        more = link(request, "before", cursor) if cursor else None
        names = listings.local_names(found)
        page = Page([listings.listed(listing, names) for listing in found], more)
        local = (s.local_name for table in page.results for s in table.seats if s.local_name)
        return reply(filter_for(viewer, listings.players_in(found), local).encode(page))

    @describe("host_table", takes=NewTable, gives=Table, status=201)
    def post(self, request: Request) -> HttpResponse:
        """Opens a table with me as its host."""
        player, new = logged_in(request), body(request, NewTable)
        game = game_called(new.game)
        usual = game.options_in(without_region(new.language)) if new.language else {}
        if new.sit or not SiteSettings.current().guests:
            named(player)
        opened = new_tables.host(
            player=player,
            game=game,
            visibility=new.visibility,
            options={**usual, **new.options},
            pack=pack_choice.for_new_table(
                new.options.get("pack"),
                str(player.pk),
                public=new.visibility == "public",
                filtered=new.options.get("word_filter") is True,
            ),
            sit=new.sit,
            request_id=new.id,
        )
        return reply(table_as_seen(opened.table, player), 201)


@describe("table", query=TableQuery, gives=Table)
@api_view(["GET"])
def one_table(request: Request, id: UUID) -> HttpResponse:
    """A table as I may see it or, for a shared screen, as anyone may. Public ones need no login."""
    player = caller(request)
    asked = query(request.query_params.dict(), TableQuery)
    return reply(table_as_seen(id, player, as_public=asked.perspective == "public"))


@describe("command", takes="Command", gives=CommandedTable)
@api_view(["POST"])
def commands(request: Request, id: UUID) -> HttpResponse:
    """Answers once the command is committed, with the table as I then see it."""
    player, raw = caller(request), raw_body(request)
    return reply(on_the_loop(lambda runtime: table_replies.command(runtime, id, player, raw)))
