"""Collects the facts that show whether the site needs its owner's attention."""

import shutil
import tomllib
from datetime import datetime, timedelta
from importlib import metadata
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone
from msgspec import Struct

from events import projections
from games.dashboard import backups
from games.jobs.status import FailingJobs, failing

LEAST_FREE_BYTES = 10**9
# This is a day, and some time for the night's backup to finish.
OLDEST_BACKUP_HOURS = 26


class Disk(Struct, frozen=True):
    """The disk that holds the data folder. It is `low` with less than 1 GB free."""

    free_bytes: int
    total_bytes: int
    low: bool


class SiteHealth(Struct, frozen=True):
    """`disk` is null if the data folder cannot be reached. A backup is due after 26 hours."""

    version: str
    database_bytes: int
    disk: Disk | None
    last_backup: datetime | None
    backup_due: bool
    stalled_projections: list[str]
    failing_jobs: list[FailingJobs]


def health() -> SiteHealth:
    backup, oldest = backups.latest(), timezone.now() - timedelta(hours=OLDEST_BACKUP_HOURS)
    return SiteHealth(
        version=_version(),
        database_bytes=_database_bytes(),
        disk=_disk(),
        last_backup=backup,
        backup_due=backup is None or backup < oldest,
        stalled_projections=sorted(projections.stalled()),
        failing_jobs=failing(),
    )


def _version() -> str:
    try:
        return metadata.version("crumbtable")
    except metadata.PackageNotFoundError:  # A checkout runs without being installed.
        project = (Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8")
        return str(tomllib.loads(project)["project"]["version"])


def _database_bytes() -> int:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_database_size(current_database())")
        return int(cursor.fetchone()[0])


def _disk() -> Disk | None:
    try:
        usage = shutil.disk_usage(settings.DATA_DIR())
    except OSError:
        return None
    return Disk(usage.free, usage.total, low=usage.free < LEAST_FREE_BYTES)
