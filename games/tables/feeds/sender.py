"""The sending half of one socket."""

import asyncio
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Protocol

from games.tables.access.text_filter import Reader
from games.tables.background import spawn
from games.web.problems import Problem

Feed = Callable[["Sender"], str | None]
"""Gives the next frame of one kind that an outlet lacks, and notes that it has had it."""


class Socket(Protocol):
    def send_at_once(self, texts: list[str], /) -> bool: ...
    async def send(self, text_data: str, /) -> None: ...
    async def close_over(self, problem: Problem) -> None: ...
    async def see_out(self, problem: Problem) -> None: ...
    async def identify_again(self) -> None: ...


class Sender:
    """Frames are made when the socket can take one, never queued, so a slow reader gets fewer
    and later ones and costs no more memory than a quick one.
    """

    __slots__ = (
        *("_feeds", "_sending", "_waiting", "account", "chat_seen"),
        *("held", "outdated", "player", "presence_seen", "reader", "socket", "version"),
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
        self.held = False
        """Its command is being decided. The update can wait, and go with the answer."""
        self._feeds = feeds
        self._waiting: list[str] = []
        self._sending: asyncio.Task[None] | None = None

    def nudge(self, first: str | None = None) -> None:
        """Send all that is due: now if the socket can take it, and otherwise when it can."""
        if not (self._sending or self.held):
            due = [first, *iter(self._next, None)] if first else [*iter(self._next, None)]
            if due and not self.socket.send_at_once(due):
                self._sending = spawn(self._drain(due))

    async def say(self, frame: str) -> None:
        """Send a frame after any that are due, and wait until it has gone."""
        self._waiting.append(frame)
        self.held = False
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
        if not (self._sending or self.held):
            self._waiting.append(frame)
            self.nudge()

    def close(self) -> None:
        if self._sending:
            self._sending.cancel()

    async def _drain(self, due: list[str]) -> None:
        try:
            for frame in chain(due, iter(self._next, None)):
                await self.socket.send(frame)
        finally:
            self._sending = None

    def _next(self) -> str | None:
        for feed in self._feeds:
            if frame := feed(self):
                return frame
        return self._waiting.pop(0) if self._waiting else None
