"""The log for an event loop. Nothing here uses the ORM or a thread."""

from collections.abc import Iterable, Sequence
from typing import Any
from uuid import UUID

import psycopg
from psycopg_pool import AsyncConnectionPool

from events import sql
from events.codec import Codec, E
from events.connect import OPTIONS
from events.step import LogUnavailable, Step
from events.writer import Writer


class LiveLog:
    def __init__(self, url: str) -> None:
        self._writer = Writer(url)
        self._readers = AsyncConnectionPool(
            url, kwargs=OPTIONS, min_size=1, max_size=4, timeout=3, reconnect_timeout=3, open=False
        )

    async def append(self, codec: Codec[E], step: Step[E]) -> bool:
        """See `Writer.append`."""
        return await self._writer.append(codec.row(step))

    async def read(self, codec: Codec[E], stream: str, after: int = 0) -> list[Step[E]]:
        return [codec.step(row) for row in await self._ask(sql.READ_STREAM, [stream, after, None])]

    async def find(
        self, codec: Codec[E], stream: str, actor: str, command_id: UUID
    ) -> Step[E] | None:
        rows = await self._ask(sql.FIND, [stream, actor, command_id])
        return codec.step(rows[0]) if rows else None

    async def signal(self, message: str) -> None:
        """Tell every follower something that is not worth storing. It may be lost."""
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
            raise LogUnavailable(type(error).__name__) from error

    async def _fetch(self, statement: str, parameters: Sequence[object]) -> list[Any]:
        async with self._readers.connection() as connection:
            return await (await connection.execute(statement, parameters)).fetchall()
