from typing import Any
from uuid import UUID

from django.http import HttpResponse
from msgspec import Struct
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.views import APIView

from games.players.callers import caller, logged_in
from games.players.models import Player
from games.rules.registry import GAMES
from games.rules.table.events import Visibility
from games.rules.table.roles import role_of
from games.rules.table.view import View, view
from games.tables import invitations
from games.tables.api import listings
from games.tables.api.wrong_codes import WrongCodes
from games.tables.models import Invitation
from games.tables.orders import read_order
from games.tables.worker import Worker, on_the_loop
from games.web.bodies import body, malformed, query, reply
from games.web.pages import Page, link
from games.web.problems import Problem
from games.web.schema import describe


class NewTable(Struct, frozen=True, forbid_unknown_fields=True):
    """Sent again with the same `id`, it gives the same table."""

    game: str
    visibility: Visibility = "private"
    options: dict[str, Any] = {}
    sit: bool = True
    id: UUID | None = None


class Table(Struct, frozen=True):
    id: UUID
    code: str
    version: int
    view: View


class CommandedTable(Table, frozen=True):
    """`accepted` is the version of the command's own step, however often it was sent."""

    accepted: int


class TablesView(APIView):
    @describe("list_tables", query=listings.ListQuery, gives=Page[listings.ListedTable])
    def get(self, request: Request) -> HttpResponse:
        """Public tables, and private ones that have admitted me, newest first."""
        asked = query(request.query_params.dict(), listings.ListQuery)
        found, cursor = listings.newest(asked, caller(request))
        more = link(request, "before", cursor) if cursor else None
        page = Page([listings.listed(listing) for listing in found], more)
        return reply(listings.text_filter(found).encode(page))

    @describe("host_table", takes=NewTable, gives=Table, status=201)
    def post(self, request: Request) -> HttpResponse:
        """Opens a table with me as its host."""
        player, new = logged_in(request), body(request, NewTable)
        if new.game not in GAMES:
            raise malformed(f"“game” must be one of: {', '.join(GAMES)}")
        opened = invitations.host(
            player=player,
            game=GAMES[new.game],
            visibility=new.visibility,
            options=new.options,
            sit=new.sit,
            request_id=new.id,
        )
        return reply(_visit(opened, player), 201)


@describe("table", gives=Table)
@api_view(["GET"])
def one_table(request: Request, id: UUID) -> HttpResponse:
    """A table as I may see it. A public one needs no account."""
    player = caller(request)
    return reply(_visit(invitations.find(id, player), player))


@describe("command", takes="Command", gives=CommandedTable)
@api_view(["POST"])
def commands(request: Request, id: UUID) -> HttpResponse:
    """Answers once the command is committed, with the table as I then see it."""
    invited = invitations.find(id, caller(request))
    return reply(_visit(invited, logged_in(request), body(request, dict[str, Any])))


@describe("accept_invitation", gives=Table)
@api_view(["POST"])
def invitation(request: Request, code: str) -> HttpResponse:
    """Admits me to the table that has this code, to sit or to watch."""
    player = logged_in(request)
    wrong_codes = WrongCodes(request, player)
    wrong_codes.check()
    if accepted := invitations.accept(code, player):
        return reply(_visit(accepted, player))
    wrong_codes.count()
    raise Problem(404, "not_found", "No table has that code.")


def _visit(
    invited: Invitation, player: Player | None, message: dict[str, Any] | None = None
) -> bytes:
    """The table as the player sees it, after their command if they bring one."""
    actor = str(player.pk) if player else None

    async def visit(worker: Worker) -> bytes:
        async with worker.rooms.enter(invited.table) as room:
            story, accepted = room.story, None
            if actor and message is not None:
                worker.commands.spend(actor)
                accepted = await room.submit(actor, read_order(story.table.game, message))
            room.called_by(actor)
            seen = view(story.table, role_of(story.table, actor))
            table = (invited.table, invited.code, story.version, seen)
            return room.audience.encode(
                CommandedTable(*table, accepted) if accepted else Table(*table)
            )

    return on_the_loop(visit)
