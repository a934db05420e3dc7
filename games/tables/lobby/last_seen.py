"""Stores who is looking at which of their tables, for notifications and for their friends."""

from collections.abc import Collection, Mapping
from datetime import timedelta
from uuid import UUID

from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone

from games.tables.models import LastSeen

Place = tuple[str, UUID]
"""A player and a table."""

# A mark outlasts two heartbeats, and so ends by itself if its process dies.
MARK_LASTS = timedelta(seconds=25)
KEPT_FOR = timedelta(days=90)

# The rows are locked in one order, because other processes may be writing the same ones.
_STORE = """
INSERT INTO tables_lastseen (player, "table", version, here_until)
SELECT * FROM unnest(%s::uuid[], %s::uuid[], %s::int[], %s::timestamptz[]) ORDER BY 1, 2
ON CONFLICT (player, "table") DO UPDATE
SET version = greatest(tables_lastseen.version, excluded.version), here_until = excluded.here_until
"""


def store(here: Mapping[Place, int], left: Mapping[Place, int]) -> None:
    """Takes the version that each has seen."""
    now = timezone.now()
    rows = [
        (*place, version, now + MARK_LASTS if place in here else now)
        for place, version in {**left, **here}.items()
    ]
    with connection.cursor() as cursor:
        cursor.execute(_STORE, list(map(list, zip(*rows, strict=True))))


def looking(players: Collection[UUID | str]) -> QuerySet[LastSeen]:
    return LastSeen.objects.filter(player__in=players, here_until__gt=timezone.now())


def forget_old() -> None:
    LastSeen.objects.filter(here_until__lt=timezone.now() - KEPT_FOR).delete()
