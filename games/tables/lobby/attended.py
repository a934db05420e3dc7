"""Which public tables have someone at them, for the lobby, and who is at each gathering."""

from collections.abc import Collection, Mapping
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from games.tables.models import GatheringAdmission, Invitation

MARK_LASTS = timedelta(seconds=30)


def mark(tables: Collection[UUID]) -> None:
    Invitation.objects.filter(table__in=tables).update(attended_at=timezone.now())


def mark_gathered(players: Mapping[str, Collection[str]]) -> None:
    """Takes the players who are at each gathering."""
    for gathering, here in players.items():
        ids = [UUID(player) for player in here]
        admissions = GatheringAdmission.objects.filter(gathering=UUID(gathering), player__in=ids)
        # Another process may be marking the same rows, in another order.
        with transaction.atomic():
            free = admissions.select_for_update(skip_locked=True).values("player")
            admissions.filter(player__in=free).update(seen_at=timezone.now())


def is_attended() -> Q:
    """A filter for rows whose key is a public table where someone was seen lately."""
    attended = Invitation.objects.filter(public=True, attended_at__gt=timezone.now() - MARK_LASTS)
    return Q(Exists(attended.filter(pk=OuterRef("pk"))))
