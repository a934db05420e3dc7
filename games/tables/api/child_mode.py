"""The route with which a parent turns child mode on or off."""

from contextlib import suppress
from uuid import UUID

from django.http import HttpResponse
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.views import APIView

from events.step import DamagedStep
from games.players import children
from games.players.api.me import Me, about
from games.players.callers import logged_in
from games.players.models import Friendship, Player
from games.rules.refusal import Refusal
from games.rules.table.commands import Unseat
from games.tables.access import approvals
from games.tables.live.from_threads import site_command, state_of
from games.tables.lobby import tables_of_player
from games.tables.models import ReplayLink
from games.web.bodies import body, reply
from games.web.schema import describe


class ChildMode(Struct, frozen=True, forbid_unknown_fields=True):
    on: bool
    parent_password: str


class ChildModeView(APIView):
    @describe("set_child_mode", takes=ChildMode, gives=Me)
    def put(self, request: Request) -> HttpResponse:
        """Turns child mode on, which sets the parent's password, or off, which needs it.

        Turning it on takes me out of every unfinished table that I could not now enter alone.
        """
        player, wanted = logged_in(request), body(request, ChildMode)
        if wanted.on:
            _turn_on(player, wanted.parent_password)
        elif player.is_child:
            children.unlock(request._request, player, wanted.parent_password)
        return reply(about(player))


def _turn_on(player: Player, parent_password: str) -> None:
    if not player.is_child:  # Any approvals are from an earlier time in child mode.
        approvals.withdraw_all(player)
        ReplayLink.objects.filter(player=player).delete()
    children.lock(player, parent_password)
    Friendship.objects.filter(player=player).delete()  # No parent has agreed to them.
    for table in tables_of_player.unfinished(player):
        with suppress(Refusal, DamagedStep):
            if not _may_stay(table, player):
                # Everyone at the table is sent the reason, so it must not point to a child.
                site_command(table, Unseat(str(player.pk), "left"))


def _may_stay(id: UUID, child: Player) -> bool:
    table = state_of(id)
    return not (approvals.needs_a_parent(id, child) if table.private else table.game.free_text)
