"""Reads a socket's handshake: who is connecting, and from which site.

It uses neither the ORM nor a thread, so that a crowd can connect at once after a restart.
"""

from typing import Any

from django.conf import settings
from django.http.request import split_domain_port, validate_host

from games.players import tokens
from games.players.callers import member, not_banned
from games.players.models import Player
from games.sentences import sentence
from games.tables.access import player_lookups
from games.tables.live.runtime import Runtime
from games.web.problems import Problem
from games.web.scopes import header, session_key


def comes_from_this_site(scope: Any) -> bool:
    """Keeps another site's page from opening a socket with our player's cookie.

    A browser always sends an Origin header. A program may leave it out, but then needs a token.
    """
    host, origin = header(scope, b"host"), header(scope, b"origin")
    if not validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        return False
    if not origin:
        return session_key(scope) is None
    return origin == settings.SITE_URL or origin.partition("://")[2] == host


async def identify(live: Runtime, scope: Any) -> Player | None:
    if digest := tokens.digest_in(header(scope, b"authorization")):
        return await player_lookups.by_token(live.log, digest)
    return await player_lookups.by_session(live.log, session_key(scope) or "")


def check(live: Runtime, player: Player | None, as_before: str | None = None) -> None:
    """Refuse a client who may not use the site, or is no longer the player `as_before` names."""
    if as_before and as_before != (player and str(player.pk)):
        raise Problem(409, "login_changed", sentence("Your login has changed. Connect again."))
    member(player, live.invalidator.site)
    if player:
        not_banned(player)
