"""The sending half of one socket."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Protocol

from games.tables.background import spawn
from games.tables.text_filter import Reader
from games.web.problems import Problem

Feed = Callable[["Outlet"], str | None]
"""Gives the next frame of one kind that an outlet lacks, and notes that it has had it."""


class Socket(Protocol):
    def send_at_once(self, text: str, /) -> bool: ...
    async def send(self, text_data: str, /) -> None: ...
    async def close_over(self, problem: Problem) -> None: ...
    async def see_out(self, problem: Problem) -> None: ...
    async def identify_again(self) -> None: ...


class Outlet:
    """Frames are made when the socket can take one, never queued, so a slow reader gets fewer
    and later ones and costs no more memory than a quick one.
    """

    __slots__ = (
        *("_feeds", "_sending", "_waiting", "account", "chat_seen"),
        *("outdated", "player", "presence_seen", "reader", "socket", "version"),
    )

    def __init__(
        self, socket: Socket, feeds: Sequence[Feed], reader: Reader, player: str | None
    ) -> None:
        self.socket = socket
        self.reader = reader
        self.account = reader.id
        """Who opened it."""
        self.player = player
        """Whose eyes it has: theirs, or nobody's if they asked for the public view."""
        self.version = self.chat_seen = self.presence_seen = 0
        self.outdated = False
        self._feeds = feeds
        self._waiting: list[str] = []
        self._sending: asyncio.Task[None] | None = None

    def nudge(self, first: str | None = None) -> None:
        """Send all that is due: now if the socket can take it, and otherwise when it can."""
        frame = None if self._sending else first or self._next()
        while frame and self.socket.send_at_once(frame):
            frame = self._next()
        if frame:
            self._sending = spawn(self._drain(frame))

    async def say(self, frame: str) -> None:
        """Send a frame after any that are due, and wait until it has gone."""
        self._waiting.append(frame)
        self.nudge()
        if self._sending:
            await asyncio.wait([self._sending])

    def post(self, frame: str) -> None:
        """Send a frame after any that are due, unless its like is waiting already."""
        if frame not in self._waiting:
            self._waiting.append(frame)
        self.nudge()

    def mention(self, frame: str) -> None:
        """Send a frame that a socket with a backlog can do without."""
        if self._sending is None:
            self._waiting.append(frame)
            self.nudge()

    def close(self) -> None:
        if self._sending:
            self._sending.cancel()

    async def _drain(self, frame: str | None) -> None:
        try:
            while frame:
                await self.socket.send(frame)
                frame = self._next()
        finally:
            self._sending = None

    def _next(self) -> str | None:
        for feed in self._feeds:
            if frame := feed(self):
                return frame
        return self._waiting.pop(0) if self._waiting else None
