"""The routes that tell anyone about the site itself, and that help a newcomer to sign up."""

from typing import Any

from django.conf import settings
from django.http import HttpResponse
from msgspec import Struct
from rest_framework.decorators import api_view, permission_classes
from rest_framework.request import Request
from rest_framework.views import APIView

from games.players import (
    ban_marks,
    house_rules,
    providers,
    sign_ups,
    spam_check,
)
from games.players.api.logins import guard_new_session
from games.players.api.me import Me, about
from games.players.callers import caller
from games.players.models import SiteSettings, in_future
from games.web.bodies import body, no_content, reply
from games.web.links import reachable_address
from games.web.schema import describe


class Site(Struct, frozen=True):
    me: Me | None
    url: str | None
    """An address that other devices can reach, or null if the site serves this machine alone."""
    mail: bool
    guests: bool
    signups: bool
    """Anyone can sign up. If not, only a browser that is `invited` can."""
    rules: list[str]
    name_length: int
    clue_length: int
    guess_length: int
    chat_length: int
    name: str
    logo: str | None
    """The path of the site's own logo."""
    members_only: bool
    invited: bool
    spam_check: bool
    providers: list[providers.Provider]


class SitePages(Struct, frozen=True):
    """What the site's owner has written, as plain text."""

    contact: str
    privacy: str


class LinkKey(Struct, frozen=True, forbid_unknown_fields=True):
    key: str


class SpamChallenge(Struct, frozen=True):
    """An ALTCHA challenge. Send its solved payload, in base64, in the header `X-Altcha`."""

    parameters: dict[str, Any]
    signature: str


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
            guests=chosen.takes_guests,
            signups=chosen.takes_anyone,
            rules=house_rules.listed(chosen.rules) if chosen.is_open_to(player) else [],
            name_length=settings.NAME_LENGTH,
            clue_length=settings.CLUE_LENGTH,
            guess_length=settings.GUESS_LENGTH,
            chat_length=settings.CHAT_LENGTH,
            name=chosen.name,
            logo=chosen.logo_path,
            members_only=chosen.members_only,
            invited=sign_ups.is_invited(request._request),
            spam_check=chosen.spam_check,
            providers=providers.configured(),
        )
        response = reply(site)
        if player and in_future(player.banned_until):
            ban_marks.note_browser(response, player)
        return response


@describe("site_pages", gives=SitePages)
@api_view(["GET"])
@permission_classes([])
def pages(request: Request) -> HttpResponse:
    """How to reach the site's owner, and what they say about privacy."""
    chosen = SiteSettings.current()
    return reply(SitePages(chosen.contact, chosen.privacy))


@describe("open_site_invitation", takes=LinkKey, gives=None, status=204)
@api_view(["POST"])
@permission_classes([])
def open_invitation(request: Request) -> HttpResponse:
    """Lets this browser sign up, given the key from an invitation link."""
    guard_new_session(request)
    sign_ups.open_link(request._request, body(request, LinkKey).key)
    return no_content()


@describe("spam_challenge", gives=SpamChallenge)
@api_view(["GET"])
@permission_classes([])
def spam_challenge(request: Request) -> HttpResponse:
    """What a newcomer must solve if the site has `spam_check` on. A solution works once."""
    return reply(SpamChallenge(**spam_check.challenge()))
