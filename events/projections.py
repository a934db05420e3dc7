"""Keeps projections up to date. A projection is a set of tables computed from the log alone.

Its rows are committed in the same transaction as its checkpoint, so each step is applied once.
"""

import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.db import OperationalError, connection, models, transaction
from psycopg.errors import LockNotAvailable

from events import log
from events.codec import Codec, E
from events.models import Checkpoint
from events.step import Step

logger = logging.getLogger(__name__)

M = TypeVar("M", bound=models.Model)
Progress = Callable[[int, int], None]


@dataclass(frozen=True, kw_only=True)
class Projection(Generic[E]):
    name: str
    codec: Codec[E]
    wants: Sequence[type[E]]
    """Only steps that hold one of these events are read."""
    tables: Sequence[type[models.Model]]
    """Every table that it writes to. A table must come before any table that it refers to."""
    apply: Callable[[Sequence[Step[E]]], None]
    batch: int = 2000
    """The most steps that one call of `apply` receives."""


PROJECTIONS: dict[str, Projection[Any]] = {}


def register(projection: Projection[Any]) -> None:
    PROJECTIONS[projection.name] = projection


def upsert(model: type[M], rows: Iterable[M]) -> None:
    """Inserts these rows, replacing any existing row that has the same primary key."""
    key = [field.name for field in model._meta.pk_fields]
    rest = [field.name for field in model._meta.concrete_fields if field.name not in key]
    model._default_manager.bulk_create(
        rows, update_conflicts=True, unique_fields=key, update_fields=rest
    )


def catch_up(projection: Projection[Any]) -> None:
    """Applies every step that has been committed so far.

    If someone else holds the projection's lock for more than a second, this returns without
    finishing. A projection that fails stays where it is, with the error on its checkpoint.
    """
    until = log.last_position()
    position = Checkpoint.objects.get_or_create(name=projection.name)[0].position
    try:
        while position < until:
            with transaction.atomic(), connection.cursor() as cursor:
                cursor.execute("SET LOCAL lock_timeout = '1s'")
                position = _advance(projection, _locked(projection), until)
    except OperationalError as error:
        if not isinstance(error.__cause__, LockNotAvailable):
            raise
    except Exception as error:
        news = Checkpoint.objects.filter(name=projection.name).exclude(error=repr(error))
        if news.update(error=repr(error)):
            logger.exception("The projection %r has stopped", projection.name)


def stalled() -> list[str]:
    """Returns the names of the projections that an error has stopped."""
    return list(Checkpoint.objects.exclude(error="").values_list("name", flat=True))


@transaction.atomic
def rebuild(projection: Projection[Any], progress: Progress) -> None:
    """Empties a projection and replays the whole log into it.

    This is one transaction, so readers see the old rows until the new ones are complete.
    """
    _replay(projection, _locked(projection), log.last_position(), progress)


@transaction.atomic
def differences(projection: Projection[Any], progress: Progress) -> list[str]:
    """Returns the tables that a rebuild would change, by rebuilding and then rolling back."""
    checkpoint = _locked(projection)
    before = _fingerprints(projection)
    _replay(projection, checkpoint, checkpoint.position, progress)
    after = _fingerprints(projection)
    transaction.set_rollback(True)
    return [table for table in before if before[table] != after[table]]


def _locked(projection: Projection[Any]) -> Checkpoint:
    return Checkpoint.objects.select_for_update().get_or_create(name=projection.name)[0]


def _advance(projection: Projection[Any], checkpoint: Checkpoint, until: int) -> int:
    steps = log.read_matching(
        projection.codec,
        projection.wants,
        after=checkpoint.position,
        until=until,
        limit=projection.batch,
    )
    if steps:
        projection.apply(steps)
    reached = steps[-1].position if len(steps) == projection.batch else until
    checkpoint.position, checkpoint.error = max(checkpoint.position, reached), ""
    checkpoint.save()
    return checkpoint.position


def _replay(
    projection: Projection[Any], checkpoint: Checkpoint, until: int, progress: Progress
) -> None:
    with connection.cursor() as cursor:
        for table in projection.tables:
            cursor.execute(f"DELETE FROM {table._meta.db_table}")
    checkpoint.position = 0
    while _advance(projection, checkpoint, until) < until:
        progress(checkpoint.position, until)


def _fingerprints(projection: Projection[Any]) -> dict[str, object]:
    """Returns each table's row count and sum of row hashes. Neither depends on the rows' order."""
    fingerprints = {}
    with connection.cursor() as cursor:
        for table in (model._meta.db_table for model in projection.tables):
            cursor.execute(f"SELECT count(*), sum(hashtextextended(t::text, 0)) FROM {table} AS t")
            fingerprints[table] = cursor.fetchone()
    return fingerprints
