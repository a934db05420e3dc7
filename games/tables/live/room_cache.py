"""The bounded cache of rooms that one process holds."""

from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from itertools import islice
from uuid import UUID

import msgspec
from django.utils import timezone

from events.live import LiveLog
from events.relay import Subscriptions
from games.tables import metrics
from games.tables.background import spawn
from games.tables.chat.stream import Chat
from games.tables.drivers.bots import BotSeats
from games.tables.drivers.deadlines import Deadlines
from games.tables.drivers.host_succession import HostSuccession
from games.tables.feeds.presence import Roll
from games.tables.room.room import Room

SPARE_ROOMS = 500
"""How many are kept that no socket or call is using."""


class RoomCache:
    def __init__(self, log: LiveLog, subscriptions: Subscriptions) -> None:
        self._log = log
        self._subscriptions = subscriptions
        self._up_since = timezone.now()
        self._rooms: dict[UUID, Room] = {}
        self._followers: dict[str, Room | Chat] = {}
        self._holders: Counter[UUID] = Counter()
        self._spare: dict[UUID, None] = {}

    def __iter__(self) -> Iterator[Room]:
        return iter([room for room in self._rooms.values() if room.version])

    @asynccontextmanager
    async def enter(self, table: UUID) -> AsyncIterator[Room]:
        """The table's room, caught up with the log, and kept in the cache meanwhile."""
        room = self._rooms.get(table) or self._build(table)
        self._spare.pop(table, None)
        self._holders[table] += 1
        try:
            await room.refresh()
            yield room
        finally:
            self._release(table)

    def moved(self, stream: str, version: int) -> None:
        follower = self._followers.get(stream)
        if follower and version > follower.version:
            spawn(follower.refresh(version))

    def heard(self, signal: str) -> None:
        roll = msgspec.json.decode(signal, type=Roll)
        if room := self._rooms.get(roll.table):
            room.presence.heard(roll)

    def back_up(self) -> None:
        """The database can be reached, at last or again. Nobody is to lose a turn to the wait."""
        self._up_since = timezone.now()
        for room in self:
            room.review()

    async def resync(self) -> None:
        """Make up for any notification that was lost, and any work that an outage cut short."""
        for stream, version in (await self._log.last_versions(self._followers)).items():
            self.moved(stream, version)
        for room in self:
            room.presence.beat()
            room.review()

    def _build(self, table: UUID) -> Room:
        room = self._rooms[table] = Room(table, self._log)
        keepers = (Deadlines(room, lambda: self._up_since), BotSeats(room), HostSuccession(room))
        room.keepers += [keeper.review for keeper in keepers]
        self._followers |= {room.stream: room, room.chat.stream: room.chat}
        self._subscriptions.add(room.stream, room.chat.stream)
        metrics.ROOMS.inc()
        return room

    def _release(self, table: UUID) -> None:
        self._holders[table] -= 1
        if not self._holders[table]:
            del self._holders[table]
            self._spare[table] = None
        for oldest in list(islice(self._spare, max(0, len(self._spare) - SPARE_ROOMS))):
            room = self._rooms.pop(oldest)
            del self._spare[oldest], self._followers[room.stream], self._followers[room.chat.stream]
            self._subscriptions.discard(room.stream, room.chat.stream)
            metrics.ROOMS.dec()
