"""The routes that log in guests, screens and linked devices. django-allauth has the rest."""

from allauth.core import ratelimit
from django.contrib.auth import login, update_session_auth_hash
from django.http import HttpResponse
from msgspec import Struct
from rest_framework.decorators import api_view, permission_classes
from rest_framework.request import Request

from games.players import ban_marks, children, device_links, spam_check
from games.players import guests as guest_players
from games.players.api.me import Me, about
from games.players.authentication import CookieAuthentication
from games.players.callers import NotBanned, caller, logged_in, named
from games.players.models import Kind, Player
from games.sentences import sentence
from games.web.bodies import body, reply
from games.web.links import Link, shareable
from games.web.problems import Problem
from games.web.schema import describe


class NewGuest(Struct, frozen=True, forbid_unknown_fields=True):
    name: str | None = None


class NewAccount(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    password: str
    email: str = ""


class DeviceLogin(Struct, frozen=True, forbid_unknown_fields=True):
    key: str


@describe("become_guest", takes=NewGuest, gives=Me, status=201)
@api_view(["POST"])
def guests(request: Request) -> HttpResponse:
    """Logs this browser in as a guest or, with no name, as a screen, which may be named later."""
    name, player = body(request, NewGuest).name, caller(request)
    if player is None:
        guard_new_session(request)
    elif name is None or player.kind != Kind.SCREEN:
        return reply(about(player), 201)
    if name is None:
        return _log_in(request, guest_players.new_screen(), 201)
    _guard_newcomer(request)
    spam_check.spend(request._request)
    guest = guest_players.name_guest(player, name, ban_marks.of_address(request))
    response = _log_in(request, guest, 201)
    ban_marks.note_browser(response, guest)
    return response


@describe("keep_guest", takes=NewAccount, gives=Me)
@api_view(["POST"])
@permission_classes([NotBanned])
def sign_up(request: Request) -> HttpResponse:
    """Turns a guest or a screen into an account, with all its games."""
    player, new = logged_in(request), body(request, NewAccount)
    if player.kind == Kind.ACCOUNT:
        raise Problem(409, "has_account", sentence("You have an account already."))
    _guard_newcomer(request)
    guest_players.sign_up(
        request._request, player, name=new.name, password=new.password, email=new.email
    )
    update_session_auth_hash(request._request, player)
    return reply(about(player))


@describe("make_device_link", takes=children.Consent, gives=Link, status=201)
@api_view(["POST"])
def make_device_link(request: Request) -> HttpResponse:
    """A link that logs another device in as me, once, within ten minutes."""
    player = named(logged_in(request))
    children.ask_parent_in_body(request, player)
    return reply(shareable(request, device_links.link_path(player)), 201)


@describe("use_device_link", takes=DeviceLogin, gives=Me)
@api_view(["POST"])
@permission_classes([NotBanned])
def use_device_link(request: Request) -> HttpResponse:
    """Logs this browser in, given the key from a device link."""
    guard_new_session(request)
    return _log_in(request, device_links.redeem(body(request, DeviceLogin).key), 200)


def guard_new_session(request: Request) -> None:
    """Checks the CSRF token and the rate limit before a session is started.

    DRF checks the token only once there is a session, so another site could otherwise start one.
    """
    CookieAuthentication().enforce_csrf(request)
    if not ratelimit.consume(request._request, action="signup"):
        detail = sentence("Too many newcomers from this address. Try again in a minute.")
        raise Problem(429, "too_fast", detail, retry_after=60)


def _guard_newcomer(request: Request) -> None:
    if ban_marks.browser_is_banned(request):
        raise Problem(403, "banned", ban_marks.BANNED)


def _log_in(request: Request, player: Player, status: int) -> HttpResponse:
    login(request._request, player)
    return reply(about(player), status)
