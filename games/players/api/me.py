"""The routes with which players read and change their own account."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from django.http import HttpResponse
from msgspec import UNSET, Struct, UnsetType, convert
from rest_framework.request import Request
from rest_framework.views import APIView

from games.players import children, languages
from games.players.accounts import set_name
from games.players.callers import logged_in, named, not_banned
from games.players.display_names import made_up_name
from games.players.models import Player, in_future
from games.sentences import sentence
from games.web.bodies import malformed, optional_body, reply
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
    language: str
    """The language that I chose to read the site in. If it is empty, each request chooses."""


class MeChange(children.Consent, frozen=True):
    name: str | UnsetType = UNSET
    language: str | UnsetType = UNSET
    """A language that the site has, such as `de`. An empty one takes my choice back."""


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
        "language": languages.language_of(player, ""),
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
        """Changes my language or my name. A name changes in all my games and for logging in."""
        player, change = logged_in(request), optional_body(request, MeChange)
        language = change.language and languages.offered(change.language)
        if change.name is not UNSET or language is UNSET:
            _rename(request, player, change)
        if language is not UNSET and language != player.language:
            player.language = language
            player.save(update_fields=["language"])
        return reply(about(player))


def _rename(request: Request, player: Player, change: MeChange) -> None:
    not_banned(named(player))
    if in_future(player.muted_until):
        raise Problem(403, "muted", sentence("You cannot change your name while you are muted."))
    if change.name is UNSET:
        raise malformed(sentence("Give a name or a language."))
    children.ask_parent_if_child(request, player, change.parent_password)
    set_name(player, change.name)
    player.save(update_fields=["name", "name_key", "name_likeness", "name_hidden", "reset_names"])
