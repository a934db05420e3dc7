"""The route with which a parent turns child mode on or off."""

from django.http import HttpResponse
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.views import APIView

from games.players import children
from games.players.api.me import Me, about
from games.players.callers import logged_in
from games.web.bodies import body, reply
from games.web.schema import describe


class ChildMode(Struct, frozen=True, forbid_unknown_fields=True):
    on: bool
    parent_password: str


class ChildModeView(APIView):
    @describe("set_child_mode", takes=ChildMode, gives=Me)
    def put(self, request: Request) -> HttpResponse:
        """Turns child mode on, which sets the parent's password, or off, which needs it."""
        player, wanted = logged_in(request), body(request, ChildMode)
        if wanted.on:
            children.lock(player, wanted.parent_password)
        elif player.is_child:
            children.unlock(request._request, player, wanted.parent_password)
        return reply(about(player))
