"""The bounded cache of rooms that one process holds."""

from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from itertools import islice
from uuid import UUID

from django.utils import timezone

from events.live import LiveLog
from games.tables.background import spawn
from games.tables.bot_seats import BotSeats
from games.tables.clock import Clock
from games.tables.room import Room
from games.tables.storage import stream_of

SPARE_ROOMS = 500
"""How many are kept that no socket or call is using."""


class Rooms:
    def __init__(self, log: LiveLog) -> None:
        self._log = log
        self._up_since = timezone.now()
        self._rooms: dict[str, Room] = {}
        self._holders: Counter[str] = Counter()
        self._spare: dict[str, None] = {}

    def __iter__(self) -> Iterator[Room]:
        return iter([room for room in self._rooms.values() if room.story.version])

    @asynccontextmanager
    async def enter(self, table: UUID) -> AsyncIterator[Room]:
        """The table's room, caught up with the log, and kept in the cache meanwhile."""
        stream = stream_of(table)
        room = self._rooms.get(stream) or self._build(table)
        self._spare.pop(stream, None)
        self._holders[stream] += 1
        try:
            await room.refresh()
            yield room
        finally:
            self._release(stream)

    def moved(self, stream: str, version: int) -> None:
        room = self._rooms.get(stream)
        if room and version > room.story.version:
            spawn(room.refresh(version))

    async def resync(self) -> None:
        """Make up for any notification that was lost, and any work that an outage cut short."""
        for stream, version in (await self._log.last_versions(self._rooms)).items():
            self.moved(stream, version)
        for room in self:
            room.review()

    def _build(self, table: UUID) -> Room:
        room = self._rooms[stream_of(table)] = Room(table, self._log)
        room.keepers += [Clock(room, self._up_since).review, BotSeats(room).review]
        return room

    def _release(self, stream: str) -> None:
        self._holders[stream] -= 1
        if not self._holders[stream]:
            del self._holders[stream]
            self._spare[stream] = None
        for oldest in list(islice(self._spare, max(0, len(self._spare) - SPARE_ROOMS))):
            del self._spare[oldest], self._rooms[oldest]
