"""All the sockets on one table, and the order in which they are served."""

import asyncio
from collections.abc import Iterable

import msgspec

from games.tables.background import spawn
from games.tables.feeds.name_cache import NameCache
from games.tables.feeds.sender import Sender
from games.tables.frames import Revised

SPECTATORS_AT_A_TIME = 16
REVISED = msgspec.json.encode(Revised()).decode()


class Broadcast:
    def __init__(self, names: NameCache) -> None:
        self.senders: set[Sender] = set()
        self._names = names
        self._spectators_behind = False
        self._flushing: asyncio.Task[None] | None = None

    def add(self, sender: Sender) -> None:
        sender.flush()
        self.senders.add(sender)

    def remove(self, sender: Sender) -> None:
        self.senders.discard(sender)
        sender.close()

    def flush(self) -> None:
        """Serve players at once, and spectators a few at a time so that no move waits for them."""
        participants = self._names.participants
        for sender in self.senders:
            if sender.recipient.player in participants:
                sender.flush()
            else:
                self._spectators_behind = True
        if self._spectators_behind and self._flushing is None:
            self._flushing = spawn(self._flush_spectators())

    async def _flush_spectators(self) -> None:
        try:
            while self._spectators_behind:
                self._spectators_behind = False
                for count, sender in enumerate(list(self.senders), 1):
                    if sender in self.senders:
                        sender.flush()
                    if count % SPECTATORS_AT_A_TIME == 0:
                        await asyncio.sleep(0)
        finally:
            self._flushing = None


def revise(senders: Iterable[Sender]) -> None:
    """Send these sockets the current state again, and say that earlier text may have changed."""
    for sender in senders:
        sender.repeat_feeds()
        sender.send_once(REVISED)
