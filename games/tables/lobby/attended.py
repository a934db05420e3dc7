"""Which public tables have someone at them. The lobby offers only those."""

from collections.abc import Collection
from datetime import timedelta
from uuid import UUID

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from games.tables.models import Invitation

MARK_LASTS = timedelta(seconds=30)


def mark(tables: Collection[UUID]) -> None:
    Invitation.objects.filter(table__in=tables).update(attended_at=timezone.now())


def is_attended() -> Q:
    """A filter for rows whose key is a public table where someone was seen lately."""
    attended = Invitation.objects.filter(public=True, attended_at__gt=timezone.now() - MARK_LASTS)
    return Q(Exists(attended.filter(pk=OuterRef("pk"))))
