"""Spreads a burst of small jobs over time, so that the event loop stays free for moves."""

import asyncio
import time


class Pacer:
    def __init__(self, *, at_a_time: int, seconds: float) -> None:
        """Lets `at_a_time` callers through together, and then no more for `seconds`."""
        self._at_a_time = at_a_time
        self._seconds = seconds
        self._due = 0.0
        """When the latest group goes, or went."""
        self._size = 0

    async def wait(self) -> None:
        now = time.monotonic()
        if now >= self._due + self._seconds:
            self._due, self._size = now, 0
        elif self._size == self._at_a_time:
            self._due, self._size = self._due + self._seconds, 0
        self._size += 1
        if self._due > now:
            await asyncio.sleep(self._due - now)
