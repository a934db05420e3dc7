"""Tells a table when its deadline has passed. The rules decide what comes of that."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from uuid import uuid4

from django.utils import timezone

from games.rules.contract import Command
from games.rules.refusal import Refusal
from games.rules.table.clocks import GRACE
from games.rules.table.commands import Expire, Extend
from games.rules.table.roles import CLOCK
from games.tables.background import spawn
from games.tables.room.envelope import Envelope
from games.tables.room.room import Room

# A deadline this far gone was not being watched by any process.
OVERLOOKED = timedelta(seconds=2)
# A loop's timers may ring a little early by the wall clock, which is the one that the rules read.
MARGIN_SECONDS = 0.01


class Deadlines:
    def __init__(self, room: Room, site_up_since: Callable[[], datetime]) -> None:
        self._room = room
        self._site_up_since = site_up_since
        self._up_since: datetime | None = None
        self._ran_while_down: datetime | None = None
        self._set_for: datetime | None = None
        self._alarm: asyncio.TimerHandle | None = None

    def review(self) -> None:
        timeline = self._room.timeline
        deadline = timeline.table.deadline
        if self._up_since != (up_since := self._site_up_since()):
            self._up_since = up_since
            self._ran_while_down = deadline if timeline.recent[-1].at < up_since else None
        elif deadline == self._set_for:
            return
        if self._alarm:
            self._alarm.cancel()
        self._set_for = deadline if deadline and self._room.attended else None
        if self._set_for is None:
            return
        left = self._set_for - timezone.now()
        if left < -OVERLOOKED or (deadline == self._ran_while_down and left < GRACE):
            self._ring_in(0, Extend())
        else:
            self._ring_in(left.total_seconds() + MARGIN_SECONDS, Expire())

    def _ring_in(self, seconds: float, command: Command) -> None:
        envelope = Envelope(uuid4(), command, self._room.timeline.table.decision.window)
        loop = asyncio.get_running_loop()
        self._alarm = loop.call_later(seconds, lambda: spawn(self._ring(envelope)))

    async def _ring(self, envelope: Envelope) -> None:
        self._set_for = None
        if self._room.attended:
            # Refused if a player, or another process's clock, got there first.
            with suppress(Refusal):
                await self._room.submit(CLOCK, envelope)
            self.review()
