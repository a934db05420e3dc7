from typing import Literal
from uuid import UUID

from django.conf import settings
from django.http import HttpResponse
from django.urls import path
from msgspec import Struct, convert
from rest_framework.decorators import api_view
from rest_framework.request import Request

from games.players import accounts, setup
from games.players.callers import caller, logged_in
from games.players.models import Player, Role
from games.web.bodies import body, reply
from games.web.problems import Problem
from games.web.schema import describe


class Me(Struct, frozen=True):
    id: UUID
    name: str
    role: Literal["player", "moderator", "administrator"]
    email: str


class Site(Struct, frozen=True):
    """`url` is the public address, if one is set. Without `mail`, nobody can be sent a link."""

    me: Me | None
    url: str | None
    mail: bool
    name_length: int
    clue_length: int
    guess_length: int


class SetupClaim(Struct, frozen=True, forbid_unknown_fields=True):
    key: str


class ResetLinkRequest(Struct, frozen=True, forbid_unknown_fields=True):
    name: str


class ResetLink(Struct, frozen=True):
    url: str


def _me(player: Player) -> Me:
    return convert(player, Me, from_attributes=True)


@describe("me", gives=Me)
@api_view(["GET"])
def me(request: Request) -> HttpResponse:
    """The account that is calling."""
    return reply(_me(logged_in(request)))


@describe("site", gives=Site)
@api_view(["GET"])
def site(request: Request) -> HttpResponse:
    """What a page needs to know before it draws anything."""
    player = caller(request)
    return reply(
        Site(
            me=_me(player) if player else None,
            url=settings.SITE_URL or None,
            mail=settings.HAS_MAIL,
            name_length=settings.NAME_LENGTH,
            clue_length=settings.CLUE_LENGTH,
            guess_length=settings.GUESS_LENGTH,
        )
    )


@describe("claim_setup", takes=SetupClaim, gives=Me)
@api_view(["POST"])
def claim_setup(request: Request) -> HttpResponse:
    """Makes the caller the first administrator, given the key from the link that `serve` prints."""
    player = logged_in(request)
    setup.claim(key=body(request, SetupClaim).key, player=player)
    return reply(_me(player))


@describe("make_reset_link", takes=ResetLinkRequest, gives=ResetLink, status=201)
@api_view(["POST"])
def reset_links(request: Request) -> HttpResponse:
    """For administrators: a link with which a player can set a new password, once."""
    if logged_in(request).role != Role.ADMINISTRATOR:
        raise Problem(403, "forbidden", "Only an administrator can do that.")
    player = Player.objects.named(body(request, ResetLinkRequest).name).first()
    if player is None:
        raise Problem(404, "not_found", "Nobody has that name.")
    link = accounts.reset_path(player)
    url = settings.SITE_URL + link if settings.SITE_URL else request.build_absolute_uri(link)
    return reply(ResetLink(url), 201)


urlpatterns = [
    path("me", me),
    path("site", site),
    path("setup", claim_setup),
    path("reset-links", reset_links),
]
