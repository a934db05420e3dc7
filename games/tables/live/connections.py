"""Keeps count of a process's sockets, and sees them out when it stops."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings

from games.tables import metrics
from games.tables.feeds.sender import Socket
from games.web.problems import Problem

RESTARTING = 503, "restarting", "This server is restarting. Connect again."
PATIENCE_SECONDS = 4


class Connections:
    def __init__(self) -> None:
        self.closed = False
        self._sockets: set[Socket] = set()
        self._by_address: Counter[str] = Counter()

    @contextmanager
    def entered(self, socket: Socket, address: str) -> Iterator[None]:
        if self.closed:
            raise Problem(*RESTARTING)
        if self._by_address[address] >= (most := settings.SOCKETS_PER_ADDRESS):
            raise Problem(429, "too_many_sockets", f"One address can have {most} sockets open.")
        self._sockets.add(socket)
        self._by_address[address] += 1
        metrics.SOCKETS.inc()
        try:
            yield
        finally:
            metrics.SOCKETS.dec()
            self._sockets.discard(socket)
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]

    async def close(self) -> None:
        """Each socket gets the answer to the command that it has in hand, and then a reason."""
        self.closed = True
        if leaving := [
            asyncio.create_task(socket.see_out(Problem(*RESTARTING))) for socket in self._sockets
        ]:
            await asyncio.wait(leaving, timeout=PATIENCE_SECONDS)
