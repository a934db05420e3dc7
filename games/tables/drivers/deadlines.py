"""Tells a live table when its deadline has passed. The rules decide what comes of that."""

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

# If a deadline passed longer ago than this, no process was watching it, so it is extended.
OVERLOOKED = timedelta(seconds=2)
# The loop's timers may fire a little early by the wall clock, which is the one that the rules read.
MARGIN_SECONDS = 0.01


class Deadlines:
    def __init__(self, room: Room, site_up_since: Callable[[], datetime | None]) -> None:
        self._room = room
        self._site_up_since = site_up_since
        self._up_since: datetime | None = None
        self._set_before_outage: datetime | None = None
        """The deadline that was running when the site last came back up."""
        self._watched: datetime | None = None
        self._timer: asyncio.TimerHandle | None = None

    def check(self) -> None:
        timeline = self._room.timeline
        if timeline.table.options.correspondence:  # Its deadline is an alarm in the database.
            return
        deadline = timeline.table.deadline
        if self._up_since != (up_since := self._site_up_since()):
            self._up_since = up_since
            self._set_before_outage = (
                deadline if up_since and timeline.recent[-1].at < up_since else None
            )
        elif deadline == self._watched:
            return
        if self._timer:
            self._timer.cancel()
        self._watched = deadline if deadline and up_since and self._room.attended else None
        if self._watched is None:
            return
        left = self._watched - timezone.now()
        if left < -OVERLOOKED or (deadline == self._set_before_outage and left < GRACE):
            self._submit_in(0, Extend)
        else:
            self._submit_in(left.total_seconds() + MARGIN_SECONDS, self._expiry)

    def _expiry(self) -> Expire:
        presence = self._room.presence
        # The count of all processes lags a little, so it may lack someone who has just come here.
        here = presence.in_this_process()
        absent = (
            seat
            for seat, sitter in enumerate(self._room.timeline.table.sitters)
            if sitter.player and not (sitter.player in here or presence.has(sitter.player))
        )
        return Expire(tuple(absent))

    def _submit_in(self, seconds: float, make_command: Callable[[], Command]) -> None:
        """The command is made only when it is due, since people come and go until then."""
        window = self._room.timeline.table.decision.window
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(seconds, lambda: spawn(self._submit(make_command, window)))

    async def _submit(self, make_command: Callable[[], Command], window: str) -> None:
        self._watched = None
        if self._room.attended:
            with suppress(Refusal):  # A player, or another process's timer, may have been first.
                await self._room.submit(CLOCK, Envelope(uuid4(), make_command(), window))
            self.check()
