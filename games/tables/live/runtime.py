"""All that one server process keeps running."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import NoReturn, TypeVar

import msgspec
from asgiref.sync import async_to_sync
from channels.db import database_sync_to_async
from django.conf import settings
from django.db import close_old_connections
from django.utils import timezone

from events import projections, relay
from events.follower import follow
from events.live import LiveLog
from games.rules.table.state import Table
from games.tables import metrics, site_events
from games.tables.access import restrictions
from games.tables.access.text_filter import Reader
from games.tables.access.throttle import Throttle
from games.tables.background import cancel_all, spawn
from games.tables.frames import Heartbeat
from games.tables.live import cleanup
from games.tables.live.connections import Connections
from games.tables.live.invalidation import Invalidator
from games.tables.live.room_cache import RoomCache
from games.tables.room.envelope import Envelope
from games.tables.room.room import Room

T = TypeVar("T")

HEARTBEAT_SECONDS = 10
SWEEP_SECONDS = 3600
# Lists catch their projection up when they are read, so this only keeps that work small.
PROJECTION_SECONDS = 2


class Runtime:
    def __init__(self) -> None:
        rate = settings.COMMANDS_PER_SECOND
        subscriptions = relay.Subscriptions()
        subscriptions.add(site_events.STREAM)
        self.log = LiveLog(settings.DATABASE_URL, recovered=self._resync)
        self.rooms = RoomCache(self.log, subscriptions)
        self.connections = Connections()
        self.invalidator = Invalidator(self.log, self.rooms)
        self.commands = Throttle("commands", rate, burst=3 * rate)
        chat_rate = settings.MESSAGES_PER_SECOND
        self.messages = Throttle("messages", chat_rate, burst=5 * chat_rate)
        self._log_moved = asyncio.Event()
        url, heard = settings.DATABASE_URL, self.rooms.heard
        if relay.in_use():
            spawn(subscriptions.follow(moved=self._moved, heard=heard, subscribed=self._subscribed))
        else:
            spawn(follow(url, moved=self._moved, heard=heard, listening=self._resync))
        spawn(self._sweep())
        spawn(self._beat())
        spawn(self._project())

    async def submit(self, room: Room, speaker: Reader, envelope: Envelope) -> int:
        """A player's command, as opposed to a bot's or the clock's."""

        def vet(table: Table) -> None:
            restrictions.check_move(
                speaker, table, envelope.command, self.invalidator.blocked_words
            )

        began = time.perf_counter()
        version = await room.submit(str(speaker.id), envelope, vet)
        metrics.MOVES.inc()
        metrics.MOVE_SECONDS.observe(time.perf_counter() - began)
        return version

    def _subscribed(self, streams: set[str]) -> None:
        async def look() -> None:
            for stream, version in (await self.log.last_versions(streams)).items():
                self._moved(stream, version)

        if streams:
            spawn(look())

    def _moved(self, stream: str, version: int) -> None:
        if stream == site_events.STREAM:
            spawn(self.invalidator.refresh(version))
        self.rooms.moved(stream, version)
        self._log_moved.set()

    def _resync(self) -> None:
        self.rooms.back_up()
        spawn(self.invalidator.refresh())
        spawn(self.rooms.resync())
        self._log_moved.set()

    async def _beat(self) -> NoReturn:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            spawn(self.rooms.resync())
            spawn(self.invalidator.refresh())
            spawn(cleanup.mark_attended(self.rooms))
            self.commands.forget_idle()
            self.messages.forget_idle()
            for room in self.rooms:
                beat = msgspec.json.encode(
                    Heartbeat(room.timeline.version, timezone.now())
                ).decode()
                for sender in room.audience.senders:
                    sender.mention(beat)

    async def _sweep(self) -> NoReturn:
        while True:
            spawn(cleanup.abandon_idle(self.rooms))
            for chore in cleanup.CHORES:
                spawn(database_sync_to_async(chore, thread_sensitive=False)())
            await asyncio.sleep(SWEEP_SECONDS)

    async def _project(self) -> NoReturn:
        catch_up = database_sync_to_async(projections.catch_up, thread_sensitive=False)
        while True:
            await self._log_moved.wait()
            self._log_moved.clear()
            for projection in projections.PROJECTIONS.values():
                await asyncio.wait([spawn(catch_up(projection))])
            await asyncio.sleep(PROJECTION_SECONDS)


_worker: Runtime | None = None


def current() -> Runtime:
    """Started on first use, which must be on the server's loop."""
    global _worker
    _worker = _worker or Runtime()
    return _worker


async def ready() -> Runtime:
    """Nothing may be cached until the porter knows from which bulletin it could go out of date."""
    worker = current()
    await worker.invalidator.refresh(0)
    return worker


async def drain() -> None:
    if _worker:
        await _worker.connections.close()


async def stop() -> None:
    global _worker
    if _worker:
        await cancel_all()
        await _worker.log.close()
        _worker = None


def on_the_loop(work: Callable[[Runtime], Awaitable[T]]) -> T:
    """For a view's thread. It hands back its connection first, since the work may need one."""

    async def run() -> T:
        return await work(await ready())

    close_old_connections()
    return async_to_sync(run)()
