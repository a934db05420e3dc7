"""Correspondence games that nobody plays during the faults, and a checker of their clocks."""

import asyncio
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime
from uuid import uuid4

from msgspec.structs import replace

from games.rules.table.commands import Join
from games.rules.table.events import ClockSet, TimeRanOut
from games.tables.timeline import moments
from tests.events.notes import query
from tests.faults.gathering_run import HURRY_JOBS
from tests.support.direct_log import DirectLog
from tests.support.servers import wait_until
from tests.support.sitting import Sitting
from tests.support.stored import steps_of, store

SECONDS_A_MOVE = 60
# An outage puts a deadline that is about to pass back by 20 seconds, or by its own length.
PATIENCE_SECONDS = 90


class DeadlineRun:
    def __init__(self, server, players):
        self.server, self.players, self.tables = server, players, []

    async def keep_busy(self, run):
        """Adds a game twice a second, whose first deadline is a second or two away."""
        while not run.calm:
            with suppress(Exception):  # The database may be away.
                self.tables.append(await asyncio.to_thread(self.add, 1 + run.rng.random()))
            await asyncio.sleep(0.5)
        await asyncio.to_thread(self.settle, datetime.now(UTC))

    def add(self, seconds):
        options = {"correspondence": True, "timer_seconds": SECONDS_A_MOVE}
        sitting = Sitting("cake", 1, sit=False, seed=uuid4(), **options)
        sitting.now = datetime.now(UTC)
        for player in self.players:
            sitting.do(player.id, Join())
        sitting.wait(seconds - SECONDS_A_MOVE)
        *steps, start = steps_of(sitting.start())
        return store(self.server, [*steps, replace(start, at=datetime.now(UTC))])

    def settle(self, calm_at, seconds=PATIENCE_SECONDS):
        """Waits until every game's time has run out once, and no earlier deadline is left."""
        self.calm_at, waiting = calm_at, list(self.tables)
        query(self.server.database_url, HURRY_JOBS)

        def settled():
            while waiting and not self._missed(self._timeline(waiting[-1])):
                waiting.pop()
            return not waiting

        with suppress(AssertionError):  # `broken_promises` counts them.
            wait_until(settled, seconds)

    def broken_promises(self):
        found, self.fired, self.extended = Counter(), 0, 0
        for table in self.tables:
            timeline = self._timeline(table)
            fired = [each for each in timeline if type(each.events[0]) is TimeRanOut]
            deadlines = [each.before.deadline for each in fired]
            found["a deadline was missed"] += self._missed(timeline)
            found["a deadline fired twice"] += len(deadlines) - len(set(deadlines))
            found["a deadline fired early"] += sum(each.at < each.before.deadline for each in fired)
            self.fired += len(fired)
            self.extended += sum(type(each.events[0]) is ClockSet for each in timeline)
        return +found

    def _missed(self, timeline):
        deadline = timeline[-1].after.deadline
        fired = any(type(each.events[0]) is TimeRanOut for each in timeline)
        return not fired or bool(deadline and deadline < self.calm_at)

    def _timeline(self, table):
        return list(moments(DirectLog(self.server, table).steps()))
