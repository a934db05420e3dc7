"""The routes with which players read and change their own account."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from django.http import HttpResponse
from msgspec import Struct, convert
from rest_framework.request import Request
from rest_framework.views import APIView

from games.players.accounts import free_name
from games.players.callers import logged_in, named, not_banned
from games.players.display_names import made_up_name
from games.players.models import Player, Role, in_future
from games.sentences import sentence
from games.web.bodies import body, reply
from games.web.problems import Problem
from games.web.schema import describe


class Me(Struct, frozen=True):
    """The caller's own account. A `screen` has given no name yet, and can only watch."""

    id: UUID
    name: str
    kind: Literal["account", "guest", "screen"]
    role: Literal["player", "moderator", "administrator"]
    email: str
    child: bool
    shown_as: str | None
    """The name that others see, from when a moderator resets mine until I choose another."""
    muted_until: datetime | None
    banned_until: datetime | None


class MeChange(Struct, frozen=True, forbid_unknown_fields=True):
    name: str


def about(player: Player) -> Me:
    fields = {
        "id": player.pk,
        "name": player.name,
        "kind": str(player.kind),
        "role": str(player.role),
        "email": player.email,
        "child": player.is_child,
        "shown_as": made_up_name(str(player.pk)) if player.name_hidden else None,
        "muted_until": in_future(player.muted_until),
        "banned_until": in_future(player.banned_until),
    }
    return convert(fields, Me)


class MeView(APIView):
    permission_classes = ()

    @describe("me", gives=Me)
    def get(self, request: Request) -> HttpResponse:
        """My own account."""
        return reply(about(logged_in(request)))

    @describe("rename", takes=MeChange, gives=Me)
    def patch(self, request: Request) -> HttpResponse:
        """Changes my name, in every game that I have played too."""
        player = not_banned(named(logged_in(request)))
        if in_future(player.muted_until):
            raise Problem(
                403, "muted", sentence("You cannot change your name while you are muted.")
            )
        staff = player.role != Role.PLAYER
        name = free_name(body(request, MeChange).name, wanted_by=player, staff=staff)
        if player.name_hidden and name == player.name:
            raise Problem(
                400, "name_reset", sentence("A moderator reset that name. Choose another.")
            )
        player.name, player.name_hidden = name, False
        player.save(update_fields=["name", "name_key", "name_likeness", "name_hidden"])
        return reply(about(player))
