"""Lets a REST view, which runs in a thread, use the rooms, which live on the event loop."""

from collections.abc import Awaitable, Callable
from typing import TypeVar
from uuid import UUID, uuid4

from asgiref.sync import async_to_sync
from django.db import close_old_connections

from games.rules.table.commands import SiteCommand
from games.rules.table.roles import SITE
from games.rules.table.state import Table
from games.tables.live.runtime import Runtime, ready
from games.tables.room.envelope import Envelope

T = TypeVar("T")


def on_the_loop(work: Callable[[Runtime], Awaitable[T]]) -> T:
    """Run `work` on the loop, and wait for its result."""

    async def run() -> T:
        return await work(await ready())

    # This thread returns its connection to the pool first, since the work may need one.
    close_old_connections()
    return async_to_sync(run)()


def state_of(table: UUID) -> Table:
    """The table with all its secrets. Use it to decide what someone may do, and never show it."""

    async def read(runtime: Runtime) -> Table:
        async with runtime.rooms.enter(table) as room:
            return room.timeline.table

    return on_the_loop(read)


def site_command(table: UUID, command: SiteCommand) -> None:
    async def submit(runtime: Runtime) -> None:
        async with runtime.rooms.enter(table) as room:
            await room.submit(SITE, Envelope(uuid4(), command))

    on_the_loop(submit)
