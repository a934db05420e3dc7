"""The routes for the site's own settings, and for what only its administrators can do."""

from django.conf import settings
from django.http import HttpResponse
from msgspec import Struct
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.views import APIView

from games.players import accounts, ban_marks, first_administrator, house_rules
from games.players.api.me import Me, about
from games.players.callers import administrator, caller, logged_in, not_banned
from games.players.models import Kind, Player, SiteSettings, in_future
from games.sentences import sentence
from games.web.bodies import body, reply
from games.web.links import Link, reachable_address, shareable
from games.web.problems import Problem
from games.web.schema import describe


class Site(Struct, frozen=True):
    me: Me | None
    url: str | None
    """An address that other devices can reach, or null if the site serves this machine alone."""
    mail: bool
    guests: bool
    signups: bool
    rules: list[str]
    name_length: int
    clue_length: int
    guess_length: int
    chat_length: int


class SiteChange(Struct, frozen=True, forbid_unknown_fields=True):
    guests: bool | None = None
    signups: bool | None = None


class SetupClaim(Struct, frozen=True, forbid_unknown_fields=True):
    key: str


class ResetLinkRequest(Struct, frozen=True, forbid_unknown_fields=True):
    name: str


class SiteView(APIView):
    permission_classes = ()

    @describe("site", gives=Site)
    def get(self, request: Request) -> HttpResponse:
        """What a page needs to know before it draws anything."""
        player, chosen = caller(request), SiteSettings.current()
        site = Site(
            me=about(player) if player else None,
            url=reachable_address(request),
            mail=settings.HAS_MAIL,
            guests=chosen.guests,
            signups=chosen.signups,
            rules=house_rules.listed(chosen.rules),
            name_length=settings.NAME_LENGTH,
            clue_length=settings.CLUE_LENGTH,
            guess_length=settings.GUESS_LENGTH,
            chat_length=settings.CHAT_LENGTH,
        )
        response = reply(site)
        if player and in_future(player.banned_until):
            ban_marks.note_browser(response, player)
        return response

    @describe("change_site", takes=SiteChange, gives=Site)
    def patch(self, request: Request) -> HttpResponse:
        """For administrators: turns guests or sign-ups on or off."""
        not_banned(administrator(request))
        change, chosen = body(request, SiteChange), SiteSettings.current()
        for field in SiteChange.__struct_fields__:
            if (value := getattr(change, field)) is not None:
                setattr(chosen, field, value)
        chosen.save()
        return self.get(request)


@describe("claim_setup", takes=SetupClaim, gives=Me)
@api_view(["POST"])
def claim_setup(request: Request) -> HttpResponse:
    """Makes the caller the first administrator, given the key from the link that `serve` prints."""
    player = logged_in(request)
    if player.kind != Kind.ACCOUNT:
        raise Problem(
            403, "account_needed", sentence("An administrator needs an account. Sign up first.")
        )
    first_administrator.claim(key=body(request, SetupClaim).key, player=player)
    return reply(about(player))


@describe("make_reset_link", takes=ResetLinkRequest, gives=Link, status=201)
@api_view(["POST"])
def reset_links(request: Request) -> HttpResponse:
    """For administrators: a link with which a player can set a new password, once."""
    administrator(request)
    name = body(request, ResetLinkRequest).name
    player = Player.objects.named(name).filter(kind=Kind.ACCOUNT).first()
    if player is None:
        raise Problem(404, "not_found", sentence("No account has that name."))
    return reply(shareable(request, accounts.reset_path(player)), 201)
