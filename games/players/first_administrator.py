"""Makes a new site's first administrator, by a link that `serve` prints.

There is no default password, so only someone who can read the console can claim the site.
"""

import secrets

from django.db import transaction

from games.players import roles
from games.players.models import Player, Role, SetupKey
from games.players.tokens import digest
from games.sentences import sentence
from games.web.problems import Problem


def administrator_path() -> str | None:
    """Makes a new one-time link, or gives None if the site has an administrator already."""
    if _has_administrator():
        return None
    key = secrets.token_urlsafe(24)
    SetupKey.objects.create(digest=digest(key))
    return f"/setup/{key}"


@transaction.atomic
def claim(*, key: str, player: Player) -> None:
    keys = {stored.digest for stored in SetupKey.objects.select_for_update().order_by("pk")}
    if digest(key) not in keys or _has_administrator():
        raise Problem(
            403, "bad_link", sentence("This link has been used already, or was not copied whole.")
        )
    roles.check_change(player, Role.ADMINISTRATOR)
    SetupKey.objects.all().delete()
    player.role = Role.ADMINISTRATOR
    player.save(update_fields=["role"])


def _has_administrator() -> bool:
    return Player.objects.filter(role=Role.ADMINISTRATOR).exists()
