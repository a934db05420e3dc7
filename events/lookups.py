"""Finds one row for each of many callers with one query, as the writer commits many steps with one.

The keys that queue up during one query form the next batch, so none waits for a timer, and each
caller's row is read after they asked for it.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, Self

import msgspec
from django.db import connection

Key = Mapping[str, object]
Row = tuple[Any, ...]


class Lookup:
    def __init__(self, key_columns: str, select: str) -> None:
        """`select` refers to a key's values as `asked.NAME`.

        A value that Postgres refuses would fail its whole batch, so check it first.
        """
        self.statement = f"""
            SELECT asked.place, found.*
            FROM json_to_recordset(%s::json) AS asked (place int, {key_columns}),
                LATERAL ({select} LIMIT 1) AS found
        """

    @classmethod
    def of_statement(cls, statement: str) -> Self:
        """For a statement that takes the keys as one JSON array, and gives each `place` first."""
        lookup = cls("", "")
        lookup.statement = statement
        return lookup

    def from_a_thread(self, **key: object) -> Row | None:
        """Finds one row on Django's connection. On the event loop, use `LiveLog.look_up`."""
        with connection.cursor() as cursor:
            cursor.execute(self.statement, [_encode([key])])
            return next((tuple(row[1:]) for row in cursor), None)


class Batches:
    """The callers who are waiting for one lookup."""

    def __init__(
        self, lookup: Lookup, query: Callable[[str, Sequence[object]], Awaitable[list[Row]]]
    ) -> None:
        self._lookup = lookup
        self._query = query
        self._queue: list[tuple[Key, asyncio.Future[Row | None]]] = []
        self._running: asyncio.Task[None] | None = None

    async def find(self, key: Key) -> Row | None:
        found: asyncio.Future[Row | None] = asyncio.get_running_loop().create_future()
        self._queue.append((key, found))
        self._running = self._running or asyncio.create_task(self._run())
        return await found

    async def _run(self) -> None:
        try:
            while self._queue:
                batch, self._queue = self._queue, []
                await self._answer(batch)
        finally:
            self._running = None

    async def _answer(self, batch: list[tuple[Key, asyncio.Future[Row | None]]]) -> None:
        try:
            rows = await self._query(self._lookup.statement, [_encode([key for key, _ in batch])])
        except Exception as error:
            for _, found in batch:
                if not found.done():
                    found.set_exception(error)
        else:
            by_place = {row[0]: row[1:] for row in rows}
            for place, (_, found) in enumerate(batch):
                if not found.done():
                    found.set_result(by_place.get(place))


def _encode(keys: Sequence[Key]) -> str:
    return msgspec.json.encode([{"place": place, **key} for place, key in enumerate(keys)]).decode()
