"""Lets a REST view, which runs in a thread, use the rooms, which live on the event loop."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent import futures
from typing import TypeVar
from uuid import UUID, uuid4

from asgiref.sync import async_to_sync
from django.db import close_old_connections

from events.step import LogUnavailable
from games.rules.table.commands import SiteCommand
from games.rules.table.roles import SITE
from games.rules.table.state import Table
from games.tables.live.runtime import Runtime, its_loop, ready
from games.tables.room.envelope import Envelope

T = TypeVar("T")

STOP_CHECK_SECONDS = 1


def on_the_loop(work: Callable[[Runtime], Awaitable[T]]) -> T:
    """Run `work` on the loop, and wait for its result."""

    async def run() -> T:
        return await work(await ready())

    # This thread returns its connection to the pool first, since the work may need one.
    close_old_connections()
    if (loop := its_loop()) is None:  # This process is no server, as in a command.
        return async_to_sync(run)()
    working = asyncio.run_coroutine_threadsafe(run(), loop)
    # A thread that waited for a loop which has stopped would keep the process from ending.
    while not futures.wait([working], STOP_CHECK_SECONDS).done:
        if not loop.is_running():
            raise LogUnavailable("the server has stopped")
    if working.cancelled():
        raise LogUnavailable("the server is stopping")
    return working.result()


def state_of(table: UUID) -> Table:
    """The table with all its secrets. Use it to decide what someone may do, and never show it."""

    async def read(runtime: Runtime) -> Table:
        async with runtime.rooms.enter(table) as room:
            return room.timeline.table

    return on_the_loop(read)


def site_command(
    table: UUID, command: SiteCommand, id: UUID | None = None, actor: str = SITE
) -> None:
    """With an `id`, the command counts once however often it is sent."""

    async def submit(runtime: Runtime) -> None:
        async with runtime.rooms.enter(table) as room:
            await room.submit(actor, Envelope(id or uuid4(), command))

    on_the_loop(submit)
