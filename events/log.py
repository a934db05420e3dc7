"""Reads and appends to the log on Django's connection, so it can share the ORM's transactions."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from functools import partial
from typing import Any
from uuid import uuid4

import msgspec
from django.db import connection, transaction
from django.utils import timezone
from msgspec.structs import replace

from events import relay, sql
from events.codec import Codec, E, Erasable
from events.rows import fill_in, shared_ids
from events.step import DamagedStep, Step


def append(codec: Codec[E], step: Step[E], *, shared: Iterable[Erasable] = ()) -> bool:
    """Stores a step, or returns False if its stream already has a step with that version, or with
    that actor and command id. `shared` lists any of its texts that other steps may hold too.

    Make this the last act of a transaction, because it locks the whole log until the commit.
    """
    row, large = codec.row(step), {(text.author, text.value) for text in shared}
    if large:
        from events.shared_texts import share  # It needs the models, and this module does not.

        texts = [share(text) if (text.author, text.body) in large else text for text in row.texts]
        row = replace(row, texts=texts)
    with connection.cursor() as cursor:
        cursor.execute(sql.APPEND, [msgspec.json.encode([row]).decode()])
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
    append(codec, Step(stream, last_version(stream) + 1, actor, uuid4(), timezone.now(), events))
    return last_position()


def read(codec: Codec[E], stream: str, after: int = 0, limit: int | None = None) -> list[Step[E]]:
    if limit is None:
        return _steps(codec, sql.READ_STREAM, [stream, after, None])
    return _steps(codec, sql.READ_PAGE, {"stream": stream, "after": after, "limit": limit})


def read_at(codec: Codec[E], positions: Iterable[int]) -> list[Step[E]]:
    return _steps(codec, sql.READ_AT, [list(positions)])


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
    return _steps(codec, sql.READ_LABELS, [stream])


def read_matching(
    codec: Codec[E], shapes: Iterable[type[E]], *, after: int, until: int, limit: int
) -> list[Step[E]]:
    """Reads the steps between two positions that hold one of these events, old shapes included."""
    names = (str(shape.__struct_config__.tag).partition("/")[0] for shape in shapes)
    pattern = msgspec.json.encode(f"^({'|'.join(map(re.escape, names))})/").decode()
    path = f"$[*].event ? (@ like_regex {pattern})"
    return _steps(codec, sql.READ_MATCHING, [after, until, path, limit])


def read_texts(places: Sequence[tuple[int, int]], field: str) -> dict[tuple[int, int], str]:
    """Reads the text in one field of several events, without reading their steps.

    A place is a step's position and an event's index in it. Text that is hidden, erased or shared
    is left out.
    """
    if not places:
        return {}
    positions, indexes = map(list, zip(*places, strict=True))
    with connection.cursor() as cursor:
        cursor.execute(sql.READ_TEXTS, [positions, indexes, field])
        return {(position, index): body for position, index, body in cursor}


def last_position() -> int:
    with connection.cursor() as cursor:
        cursor.execute(sql.LAST_POSITION)
        return int(cursor.fetchone()[0])


def last_version(stream: str) -> int:
    with connection.cursor() as cursor:
        cursor.execute(sql.LAST_VERSIONS, [[stream]])
        return int(cursor.fetchone()[1])


def still_since(streams: list[str], moment: datetime) -> list[str]:
    """Returns those of the streams whose latest step is older than `moment`."""
    with connection.cursor() as cursor:
        cursor.execute(sql.STILL_SINCE, [streams, moment])
        return [stream for (stream,) in cursor]


def _steps(
    codec: Codec[E], statement: str, parameters: Sequence[Any] | Mapping[str, Any]
) -> list[Step[E]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters)
        rows, bodies = cursor.fetchall(), {}
        if ids := shared_ids(rows):
            for id in ids:
                cursor.execute(sql.READ_SHARED_TEXT, [id])
                bodies.update(cursor.fetchall())
            fill_in(rows, bodies)
    return [codec.step(row) for row in rows]
