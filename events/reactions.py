"""Follows the log as a projection does, in order to queue jobs.

A reaction's jobs are committed with its checkpoint, so each step is reacted to once. Unlike a
projection it is never rebuilt, and it does not react to what happened before it was installed.
"""

from collections.abc import Callable, Sequence
from typing import Any

from django.db.models.signals import post_migrate

from events import log, projections
from events.codec import Codec, E
from events.models import Checkpoint
from events.projections import Projection
from events.step import Step

REACTIONS: dict[str, Projection[Any]] = {}


def register(
    name: str, codec: Codec[E], wants: Sequence[type[E]], react: Callable[[Sequence[Step[E]]], None]
) -> None:
    """Release a new reaction together with a migration, which is when it gets its checkpoint."""
    REACTIONS[name] = Projection(name=name, codec=codec, wants=wants, tables=(), apply=react)
    post_migrate.connect(_skip_history)


def catch_up() -> None:
    for reaction in REACTIONS.values():
        projections.catch_up(reaction)


def _skip_history(sender: Any, **_: object) -> None:
    if sender.label == "events" and (position := log.last_position()):
        for name in REACTIONS:
            Checkpoint.objects.get_or_create({"position": position}, name=name)
