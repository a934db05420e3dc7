"""The sending half of one socket."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

from games.tables.background import spawn


class Outlet:
    """Updates are made when the socket can take one, never queued, so a slow reader gets fewer
    and later ones and costs no more memory than a quick one.
    """

    __slots__ = ("_latest", "_queue", "_send", "_sending", "player", "version")

    def __init__(
        self,
        player: str | None,
        version: int,
        first: str,
        latest: Callable[["Outlet"], str | None],
        send: Callable[[str], Awaitable[None]],
    ) -> None:
        """`first` is the update at `version`. `latest` gives any later one, and moves that on."""
        self.player = player
        self.version = version
        self._latest = latest
        self._send = send
        self._queue: deque[str] = deque()
        self._sending: asyncio.Task[None] | None = spawn(self._drain(first))

    def nudge(self) -> asyncio.Task[None]:
        if self._sending is None:
            self._sending = spawn(self._drain())
        return self._sending

    async def say(self, frame: str) -> None:
        """Send a frame after any update that is due, and wait until it has gone."""
        self._queue.append(frame)
        await asyncio.wait([self.nudge()])

    def mention(self, frame: str) -> None:
        """Send a frame that a socket with a backlog can do without."""
        if self._sending is None:
            self._queue.append(frame)
            self.nudge()

    def close(self) -> None:
        if self._sending:
            self._sending.cancel()

    async def _drain(self, first: str | None = None) -> None:
        try:
            frame = first or self._next()
            while frame:
                await self._send(frame)
                frame = self._next()
        finally:
            self._sending = None

    def _next(self) -> str | None:
        return self._latest(self) or (self._queue.popleft() if self._queue else None)
