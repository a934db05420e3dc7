"""Counts a process's sockets, limits them by address, and closes them when the process stops."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from django.conf import settings

from games.sentences import counted, sentence
from games.tables import metrics
from games.web.problems import Problem

CLOSING_SECONDS = 4


class Connection(Protocol):
    async def answer_and_close(self, problem: Problem) -> None: ...


class Connections:
    def __init__(self) -> None:
        self.closed = False
        self._open: set[Connection] = set()
        self._by_address: Counter[str] = Counter()

    @contextmanager
    def track(self, connection: Connection, address: str) -> Iterator[None]:
        if self.closed:
            raise _restarting()
        if self._by_address[address] >= settings.SOCKETS_PER_ADDRESS:
            raise _too_many_sockets()
        self._open.add(connection)
        self._by_address[address] += 1
        metrics.SOCKETS.inc()
        try:
            yield
        finally:
            metrics.SOCKETS.dec()
            self._open.discard(connection)
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]

    async def close(self) -> None:
        """Each socket gets the answer to any command that it has sent, and then the reason."""
        self.closed = True
        closing = [asyncio.create_task(each.answer_and_close(_restarting())) for each in self._open]
        if closing:
            await asyncio.wait(closing, timeout=CLOSING_SECONDS)


def _restarting() -> Problem:
    return Problem(503, "restarting", sentence("This server is restarting. Connect again."))


def _too_many_sockets() -> Problem:
    detail = counted(
        "One address can have {count} socket open.",
        "One address can have {count} sockets open.",
        count=settings.SOCKETS_PER_ADDRESS,
    )
    return Problem(429, "too_many_sockets", detail)
