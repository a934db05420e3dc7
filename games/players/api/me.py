"""The routes with which players read and change their own account."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from django.http import HttpResponse
from msgspec import Struct, convert
from rest_framework.request import Request
from rest_framework.views import APIView

from games.players import children
from games.players.accounts import set_name
from games.players.callers import logged_in, named, not_banned
from games.players.display_names import made_up_name
from games.players.models import Player, in_future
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


class MeChange(children.Consent, frozen=True):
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
        """Changes my name, in every game that I have played and for logging in too."""
        player = not_banned(named(logged_in(request)))
        if in_future(player.muted_until):
            raise Problem(
                403, "muted", sentence("You cannot change your name while you are muted.")
            )
        change = body(request, MeChange)
        children.ask_parent_if_child(request, player, change.parent_password)
        set_name(player, change.name)
        player.save(
            update_fields=["name", "name_key", "name_likeness", "name_hidden", "reset_names"]
        )
        return reply(about(player))
