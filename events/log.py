"""Reads and appends to the log on Django's connection, so it can share the ORM's transactions."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import partial
from uuid import uuid4

import msgspec
from django.db import connection, transaction
from django.utils import timezone
from msgspec.structs import replace

from events import relay, sql
from events.codec import Codec, E
from events.step import DamagedStep, Step


def append(codec: Codec[E], step: Step[E]) -> bool:
    """Stores a step, or returns False if its stream already has a step with that version, or with
    that actor and command id.

    Make this the last act of a transaction, because it locks the whole log until the commit.
    """
    with connection.cursor() as cursor:
        cursor.execute(sql.APPEND, [msgspec.json.encode([codec.row(step)]).decode()])
        stored = bool(cursor.fetchone()[0])
    if stored and relay.in_use():
        hint = partial(relay.publish_from_a_thread, step.stream, version=step.version)
        transaction.on_commit(hint)
    return stored


@transaction.atomic
def append_next(codec: Codec[E], stream: str, actor: str, events: Sequence[E]) -> int:
    """Appends events at the stream's next version, and returns the new step's position.

    Nothing detects a conflict, so use it only for events that do not depend on earlier ones.
    """
    with connection.cursor() as cursor:
        cursor.execute(sql.LOCK)
        cursor.execute(sql.LAST_VERSIONS, [[stream]])
        version = cursor.fetchone()[1] + 1
    append(codec, Step(stream, version, actor, uuid4(), timezone.now(), events))
    return last_position()


def read(codec: Codec[E], stream: str, after: int = 0, limit: int | None = None) -> list[Step[E]]:
    with connection.cursor() as cursor:
        cursor.execute(sql.READ_STREAM, [stream, after, limit])
        return [codec.step(row) for row in cursor]


def read_up_to(codec: Codec[E], last: Step[E]) -> list[Step[E]]:
    """Reads the stream of `last` up to and including that step, several times faster than `read`.

    Only each step's version and events are read: typed text comes back as missing, and the other
    fields are copied from `last`. That is enough for computing statistics.
    """
    with connection.cursor() as cursor:
        cursor.execute(sql.READ_EVENTS, [last.stream, last.version])
        stored = cursor.fetchone()[0].split("\n")
    if len(stored) != last.version:
        raise DamagedStep(last.stream, last.version, "an earlier one is missing")
    return [
        replace(last, version=version, events=codec.events(last.stream, version, events, {}))
        for version, events in enumerate(stored, 1)
    ]


def read_labelled(codec: Codec[E], stream: str) -> list[Step[E]]:
    """Reads a stream with each stored text replaced by its key, "position.slot".

    A caller can build a view from these steps to find out which texts that view shows.
    """
    with connection.cursor() as cursor:
        cursor.execute(sql.READ_LABELS, [stream])
        return [codec.step(row) for row in cursor]


def read_matching(
    codec: Codec[E], shapes: Iterable[type[E]], *, after: int, until: int, limit: int
) -> list[Step[E]]:
    """Reads the steps between two positions that hold one of these events, old shapes included."""
    names = (str(shape.__struct_config__.tag).partition("/")[0] for shape in shapes)
    pattern = msgspec.json.encode(f"^({'|'.join(map(re.escape, names))})/").decode()
    path = f"$[*].event ? (@ like_regex {pattern})"
    with connection.cursor() as cursor:
        cursor.execute(sql.READ_MATCHING, [after, until, path, limit])
        return [codec.step(row) for row in cursor]


def last_position() -> int:
    with connection.cursor() as cursor:
        cursor.execute(sql.LAST_POSITION)
        return int(cursor.fetchone()[0])


def still_since(streams: list[str], moment: datetime) -> list[str]:
    """Returns those of the streams whose latest step is older than `moment`."""
    with connection.cursor() as cursor:
        cursor.execute(sql.STILL_SINCE, [streams, moment])
        return [stream for (stream,) in cursor]
