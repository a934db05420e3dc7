"""Links that log another device in, which a guest could not do without a password."""

import secrets

from django.core.cache import cache

from games.players.models import Player
from games.players.tokens import digest
from games.sentences import sentence
from games.web.problems import Problem

LINK_SECONDS = 600


def link_path(player: Player) -> str:
    key = secrets.token_urlsafe(18)
    cache.set(f"device:{digest(key)}", (player.pk, _state(player)), LINK_SECONDS)
    return f"/device/{key}"


def redeem(key: str) -> Player:
    """Gives the link's player. A link works once, and until a password is set or changed."""
    stored = f"device:{digest(key)}"
    player_id, state = cache.get(stored, (None, None))
    player = Player.objects.filter(pk=player_id).first()
    if player and _state(player) == state and cache.delete(stored):
        return player
    raise Problem(403, "bad_link", sentence("This link has been used already, or is too old."))


def _state(player: Player) -> str:
    return digest(player.get_session_auth_hash() + player.parent_password)
