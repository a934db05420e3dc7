"""Who is opening a socket, and from which site."""

from typing import Any

from channels.auth import get_user
from channels.db import database_sync_to_async
from django.conf import settings
from django.http.request import split_domain_port, validate_host

from games.players.models import Player
from games.players.tokens import bearer


def comes_from_this_site(scope: Any) -> bool:
    """Browsers attach cookies to any page's socket, and always say which page. Programs don't."""
    host, origin = _header(scope, b"host"), _header(scope, b"origin")
    if not validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        return False
    if not origin:
        return settings.SESSION_COOKIE_NAME not in scope["cookies"]
    return origin == settings.SITE_URL or origin.partition("://")[2] == host


async def identify(scope: Any) -> Player | None:
    authorization = _header(scope, b"authorization")
    if authorization and (player := await database_sync_to_async(bearer)(authorization)):
        return player
    user = await get_user(scope) if settings.SESSION_COOKIE_NAME in scope["cookies"] else None
    return user if isinstance(user, Player) else None


def _header(scope: Any, wanted: bytes) -> str:
    return next((value.decode("latin-1") for name, value in scope["headers"] if name == wanted), "")
