"""Notes when the site was last backed up."""

from contextlib import suppress
from datetime import datetime

from django.db import DatabaseError
from django.utils import timezone

from games.dashboard.models import LastBackup


def record() -> None:
    """A database that is read-only, or has not been migrated yet, can be backed up too. Then
    nothing is noted.
    """
    with suppress(DatabaseError):
        LastBackup.objects.update_or_create(pk=1, defaults={"at": timezone.now()})


def latest() -> datetime | None:
    return LastBackup.objects.values_list("at", flat=True).first()
