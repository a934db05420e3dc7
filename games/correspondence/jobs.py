"""The jobs that act at a correspondence table. Each may run twice, even at the same time."""

from contextlib import suppress
from datetime import datetime, timedelta
from itertools import takewhile
from uuid import UUID, uuid5

from django.utils import timezone

from events.step import DamagedStep
from games.correspondence.outages import fair_deadline
from games.jobs import uptime
from games.jobs.queues import BOTS, CLOCKS
from games.jobs.retries import Failure
from games.jobs.tasks import task
from games.rules.refusal import Refusal
from games.rules.table.commands import Expire, Extend, SetPaused
from games.rules.table.correspondence import attention
from games.rules.table.roles import CLOCK
from games.tables.drivers import bots
from games.tables.live.from_threads import on_the_loop, site_command
from games.tables.live.runtime import Runtime
from games.tables.room.envelope import Envelope
from games.tables.timeline import Moment


@task("run_out_clock", CLOCKS)
def run_out_clock(*, table: str, deadline: str) -> None:
    """Either the time has run out, or an outage gives some back. Both commands have one id, which
    comes from the deadline, so only one of them can count, and only once.
    """
    id, due = UUID(table), datetime.fromisoformat(deadline)
    if timezone.now() < due:
        raise Failure("this machine's clock is behind the database's")

    async def since_it_was_set(runtime: Runtime) -> list[Moment]:
        async with runtime.rooms.enter(id) as room:
            latest_first = reversed(room.timeline.recent)
            return list(takewhile(lambda moment: moment.after.deadline == due, latest_first))

    with suppress(Refusal, DamagedStep):  # A player may have moved at the last moment.
        if not (moments := on_the_loop(since_it_was_set)):
            return
        now, set_at = moments[0].after, moments[-1].at
        move = timedelta(seconds=now.options.timer_seconds or 0)
        fair = fair_deadline(due, set_at, uptime.outages_since(set_at), move)
        command = Extend(fair) if fair > timezone.now() else Expire()
        envelope = Envelope(uuid5(id, f"deadline {deadline}"), command, now.decision.window)

        async def submit(runtime: Runtime) -> None:
            async with runtime.rooms.enter(id) as room:
                await room.submit(CLOCK, envelope)

        on_the_loop(submit)


@task("move_bots", BOTS)
def move_bots(*, table: str) -> None:
    """It stops when the table needs something else, for which the reaction queues another job. So
    a table of bots takes turns with the other tables.
    """

    async def move(runtime: Runtime) -> None:
        async with runtime.rooms.enter(UUID(table)) as room:
            needed = attention(room.timeline.table)
            while needed and needed.bots and needed == attention(room.timeline.table):
                if not await bots.move_unattended(room, runtime.rooms.bot_throttle):
                    return

    with suppress(DamagedStep):
        on_the_loop(move)


@task("end_pause", CLOCKS)
def end_pause(*, table: str) -> None:
    """A host who never comes back must not hold the others' game for good."""
    with suppress(Refusal, DamagedStep):
        site_command(UUID(table), SetPaused(paused=False))
