"""Counts the sockets that players have on their own tables, and keeps `last_seen` up to date."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from channels.db import database_sync_to_async

from games.tables.background import spawn
from games.tables.lobby import last_seen
from games.tables.lobby.last_seen import Place
from games.tables.room.room import Room

# A crowd that comes or goes together is stored in a few statements.
PAUSE_SECONDS = 0.2

_store = database_sync_to_async(last_seen.store, thread_sensitive=False)


class Viewers:
    def __init__(self) -> None:
        self._sockets: Counter[tuple[str, Room]] = Counter()
        self._arrived: set[tuple[str, Room]] = set()
        self._left: dict[Place, int] = {}
        self._changed = asyncio.Event()

    @contextmanager
    def track(self, player: str, room: Room) -> Iterator[None]:
        self._sockets[player, room] += 1
        self.note(player, room)
        try:
            yield
        finally:
            self._sockets[player, room] -= 1
            if not self._sockets[player, room]:
                del self._sockets[player, room]
                self._arrived.discard((player, room))
                if _belongs(player, room):
                    self._left[player, room.id] = room.timeline.version
                    self._changed.set()

    def note(self, player: str, room: Room) -> None:
        """Stores soon that the player is here, if they have a socket and it is their table."""
        if (player, room) in self._sockets and _belongs(player, room):
            self._arrived.add((player, room))
            self._changed.set()

    def renew(self) -> None:
        for player, room in self._sockets:
            self.note(player, room)

    async def keep_storing(self) -> NoReturn:
        while True:
            await self._changed.wait()
            await asyncio.wait([spawn(self.store())])
            await asyncio.sleep(PAUSE_SECONDS)

    async def store(self) -> None:
        self._changed.clear()
        here = {(player, room.id): room.timeline.version for player, room in self._arrived}
        left, self._arrived, self._left = self._left, set(), {}
        if here or left:
            await _store(here, left)


def _belongs(player: str, room: Room) -> bool:
    """A gathering's tables are left out, because nobody is notified about them."""
    table = room.timeline.table
    return table.gathering is None and player in table.people
