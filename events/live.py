"""Reads and appends to the log from the event loop, without the ORM or any thread."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from typing import Any
from uuid import UUID

import psycopg
from psycopg_pool import AsyncConnectionPool

from events import relay, sql
from events.codec import Codec, E
from events.connect import options
from events.step import LogUnavailable, Step
from events.writer import Writer


class LiveLog:
    def __init__(self, url: str, recovered: Callable[[], None] = lambda: None) -> None:
        """`recovered` is called the first time that the database answers after a failure."""
        self._recovered = recovered
        self._failing = False
        self._relayed = relay.in_use()
        self._hints: set[asyncio.Task[None]] = set()
        self._writer = Writer(url)
        self._readers = AsyncConnectionPool(
            url,
            kwargs=options(),
            min_size=1,
            max_size=4,
            timeout=3,
            reconnect_timeout=3,
            open=False,
        )

    async def append(self, codec: Codec[E], step: Step[E]) -> bool:
        """Returns True once the step is committed, or False if its stream already has a step with
        that version, or with that actor and command id. `Writer.append` has the details.
        """
        try:
            stored = await self._writer.append(codec.row(step))
        except LogUnavailable:
            self._failing = True
            raise
        self._note_answer()
        if stored and self._relayed:
            hint = asyncio.create_task(relay.publish(step.stream, version=step.version))
            self._hints.add(hint)
            hint.add_done_callback(self._hints.discard)
        return stored

    async def read(self, codec: Codec[E], stream: str, after: int = 0) -> list[Step[E]]:
        return [codec.step(row) for row in await self._ask(sql.READ_STREAM, [stream, after, None])]

    async def find(
        self, codec: Codec[E], stream: str, actor: str, command_id: UUID
    ) -> Step[E] | None:
        rows = await self._ask(sql.FIND, [stream, actor, command_id])
        return codec.step(rows[0]) if rows else None

    async def signal(self, stream: str, message: str) -> None:
        """Sends a stream's followers a message that is not stored, and so may be lost."""
        if self._relayed:
            await relay.publish(stream, signal=message)
        else:
            await self._ask(sql.SIGNAL, [message])

    async def last_versions(self, streams: Iterable[str]) -> dict[str, int]:
        return dict(await self._ask(sql.LAST_VERSIONS, [list(streams)]))

    async def close(self) -> None:
        await self._writer.close()
        await self._readers.close()

    async def _ask(self, statement: str, parameters: Sequence[object]) -> list[Any]:
        if self._readers.closed:
            await self._readers.open()
        try:
            try:
                return await self._fetch(statement, parameters)
            except psycopg.OperationalError:
                # If Postgres restarted, the pool's other connections are dead too.
                await self._readers.check()
                return await self._fetch(statement, parameters)
        except psycopg.OperationalError as error:
            self._failing = True
            raise LogUnavailable(type(error).__name__) from error

    async def _fetch(self, statement: str, parameters: Sequence[object]) -> list[Any]:
        async with self._readers.connection() as connection:
            rows = await (await connection.execute(statement, parameters)).fetchall()
        self._note_answer()
        return rows

    def _note_answer(self) -> None:
        if self._failing:
            self._failing = False
            self._recovered()
