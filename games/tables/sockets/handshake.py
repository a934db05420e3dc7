"""Reads a socket's handshake: who is connecting, from which site, and in which language."""

from functools import partial
from typing import Any
from uuid import UUID

from channels.db import database_sync_to_async
from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest, parse_cookie
from django.http.request import split_domain_port, validate_host
from django.utils.translation import get_language_from_request

from games.players.callers import not_banned
from games.players.models import Player
from games.players.tokens import bearer
from games.sentences import sentence
from games.tables.access import admission
from games.tables.access.text_filter import Reader, reader_of
from games.web.problems import Problem


def comes_from_this_site(scope: Any) -> bool:
    """Keeps another site's page from opening a socket with our player's cookie.

    A browser always sends an Origin header. A program may leave it out, but then needs a token.
    """
    host, origin = _header(scope, b"host"), _header(scope, b"origin")
    if not validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        return False
    if not origin:
        return _session_key(scope) is None
    return origin == settings.SITE_URL or origin.partition("://")[2] == host


def language(scope: Any) -> str:
    """The language that a REST request with the same headers would be answered in."""
    request = HttpRequest()
    request.META["HTTP_ACCEPT_LANGUAGE"] = _header(scope, b"accept-language")
    request.COOKIES = parse_cookie(_header(scope, b"cookie"))
    return get_language_from_request(request)


@partial(database_sync_to_async, thread_sensitive=False)
def admit(scope: Any, table: UUID, as_before: str | None = None) -> Reader:
    """Refuse a client who may not be here, or who is no longer the player `as_before` names."""
    player = _identify(scope)
    if as_before and as_before != (player and str(player.pk)):
        raise Problem(409, "login_changed", sentence("Your login has changed. Connect again."))
    admission.find(table, player and not_banned(player))
    return reader_of(player, table)


def _identify(scope: Any) -> Player | None:
    if player := bearer(_header(scope, b"authorization")):
        return player
    request = HttpRequest()
    request.session = SessionStore(_session_key(scope))
    user = get_user(request)
    return user if isinstance(user, Player) else None


def _session_key(scope: Any) -> str | None:
    return parse_cookie(_header(scope, b"cookie")).get(settings.SESSION_COOKIE_NAME)


def _header(scope: Any, wanted: bytes) -> str:
    return next((value.decode("latin-1") for name, value in scope["headers"] if name == wanted), "")
