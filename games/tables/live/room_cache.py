"""The bounded cache of rooms that one process holds."""

from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from datetime import datetime
from uuid import UUID

import msgspec
from django.utils import timezone

from events.live import LiveLog
from events.relay import Subscriptions
from games.tables import metrics
from games.tables.access import throttle
from games.tables.background import spawn
from games.tables.chat.stream import Chat
from games.tables.drivers.bots import BotSeats
from games.tables.drivers.deadlines import Deadlines
from games.tables.drivers.host_succession import HostSuccession
from games.tables.drivers.removed_players import RemovedPlayers
from games.tables.feeds.presence import Headcount
from games.tables.room.room import Room
from games.tables.viewing import ViewingChanged

MOST_UNUSED_ROOMS = 500
# A room remembers every command's id, so long games count for more.
MOST_UNUSED_STEPS = 200_000

_SIGNALS = msgspec.json.Decoder(Headcount | ViewingChanged)


class RoomCache:
    def __init__(self, log: LiveLog, subscriptions: Subscriptions) -> None:
        self.bot_throttle = throttle.for_commands()
        self._log = log
        self._subscriptions = subscriptions
        self._up_since: datetime | None = timezone.now()
        """It is None while the database cannot store a move."""
        self._rooms: dict[UUID, Room] = {}
        self._by_stream: dict[str, Room | Chat] = {}
        self._users: Counter[UUID] = Counter()
        self._unused: dict[UUID, int] = {}
        """The steps of each room that no socket or request is using, the longest unused first."""
        self._unused_steps = 0

    def __iter__(self) -> Iterator[Room]:
        """The rooms that have been loaded."""
        return iter([room for room in self._rooms.values() if room.timeline.version])

    @asynccontextmanager
    async def enter(self, table: UUID, version: int | None = None) -> AsyncIterator[Room]:
        """The table's room, caught up with the log. It stays in the cache until the block ends.

        A caller that has just read the table's `version` can give it, to save a query.
        """
        room = self._rooms.get(table) or self._build(table)
        self._unused_steps -= self._unused.pop(table, 0)
        self._users[table] += 1
        try:
            await room.catch_up(version)
            yield room
        finally:
            self._release(table)

    def note_step(self, stream: str, version: int) -> None:
        cached = self._by_stream.get(stream)
        if cached and version > cached.version:
            spawn(cached.catch_up(version))

    def note_signal(self, signal: str) -> None:
        heard = _SIGNALS.decode(signal)
        # A room that has not loaded has nobody to tell. It asks for headcounts when it has.
        if (room := self._rooms.get(heard.table)) and room.timeline.version:
            if isinstance(heard, Headcount):
                room.presence.note_headcount(heard)
            else:
                spawn(room.shared_replay.note(heard))

    def note_database_is_down(self) -> None:
        """Stops the clocks, so that nobody runs out of time while they cannot move."""
        self._up_since = None
        for room in self:
            room.check_drivers()

    def note_database_is_up(self) -> None:
        """Lets the clocks give back any time that players lost while the database was away."""
        self._up_since = timezone.now()
        for room in self:
            room.check_drivers()

    async def resync(self) -> None:
        """Make up for any notification that was lost, and any work that an outage cut short."""
        for stream, version in (await self._log.last_versions(self._by_stream)).items():
            self.note_step(stream, version)
        for room in self:
            room.presence.renew()
            if room.broadcast.senders and room.timeline.table.ended:
                spawn(room.shared_replay.catch_up())
            room.check_drivers()

    def _build(self, table: UUID) -> Room:
        room = self._rooms[table] = Room(table, self._log)
        room.drivers = (
            Deadlines(room, lambda: self._up_since),
            BotSeats(room, self.bot_throttle),
            RemovedPlayers(room),
            HostSuccession(room),
        )
        self._by_stream |= {room.stream: room, room.chat.stream: room.chat}
        self._subscriptions.add(room.stream, room.chat.stream)
        metrics.ROOMS.inc()
        return room

    def _release(self, table: UUID) -> None:
        self._users[table] -= 1
        if not self._users[table]:
            del self._users[table]
            self._unused[table] = self._rooms[table].timeline.version
            self._unused_steps += self._unused[table]
        while len(self._unused) > MOST_UNUSED_ROOMS or self._unused_steps > MOST_UNUSED_STEPS:
            room = self._rooms.pop(next(iter(self._unused)))
            self._unused_steps -= self._unused.pop(room.id)
            del self._by_stream[room.stream], self._by_stream[room.chat.stream]
            self._subscriptions.discard(room.stream, room.chat.stream)
            metrics.ROOMS.dec()
