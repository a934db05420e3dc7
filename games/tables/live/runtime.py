"""The one object in each server process that holds its live state and runs its periodic work."""

import asyncio
import time
from typing import NoReturn

import msgspec
from channels.db import database_sync_to_async
from django.conf import settings
from django.utils import timezone
from django.utils.module_loading import import_string

from events import projections, reactions, relay
from events.django_pool import replace_dead_connections
from events.follower import follow
from events.live import LiveLog
from games.rules.table.commands import Join
from games.scheduling import slow_work
from games.tables import metrics, site_events
from games.tables.access import restrictions, throttle
from games.tables.access.text_filter import Reader
from games.tables.background import cancel_all, spawn
from games.tables.frames import Availability, Heartbeat
from games.tables.live import cleanup
from games.tables.live.connections import Connections
from games.tables.live.health import Health
from games.tables.live.invalidation import Invalidator
from games.tables.live.room_cache import RoomCache
from games.tables.live.viewers import Viewers
from games.tables.room.envelope import Envelope
from games.tables.room.room import Room

HEARTBEAT_SECONDS = 10
CLEANUP_SECONDS = 3600
# A list catches its projection up when it is read, so this only keeps that work small.
PROJECTION_SECONDS = 2
# Projecting this many steps at once is slow work.
MANY_STEPS = 300


class Runtime:
    def __init__(self) -> None:
        subscriptions = relay.Subscriptions()
        subscriptions.add(site_events.STREAM)
        self.log = LiveLog(settings.DATABASE_URL, recovered=self._resync)
        self.rooms = RoomCache(self.log, subscriptions)
        self.connections = Connections()
        self.viewers = Viewers()
        self.invalidator = Invalidator(self.log, self.rooms)
        self.health = Health(
            self.log,
            in_use=lambda: len(self.connections) > 0,
            on_change=self._availability_changed,
            on_silence=self.connections.give_up_commands,
        )
        self.command_throttle = throttle.for_commands()
        self.chat_throttle = throttle.for_chat()
        self._log_moved = asyncio.Event()
        self._steps_to_project = 0
        moved, heard = self._note_step, self.rooms.note_signal
        if relay.in_use():
            spawn(subscriptions.follow(moved=moved, heard=heard, subscribed=self._check_streams))
        else:
            spawn(follow(settings.DATABASE_URL, moved=moved, heard=heard, listening=self._resync))
        spawn(self.health.watch())
        spawn(self.viewers.keep_storing())
        spawn(self._run_cleanups())
        spawn(self._run_heartbeats())
        spawn(self._run_projections())

    async def submit(self, room: Room, speaker: Reader, envelope: Envelope) -> int:
        """Submit a player's command. Unlike a bot's or the clock's, it is vetted and measured."""
        command, site = envelope.command, self.invalidator.site
        vet = restrictions.Vet(speaker, command, site.words) if command.typed_fields else None
        began = time.perf_counter()
        version = await room.submit(str(speaker.id), envelope, vet)
        if type(command) is Join:
            self.viewers.note(str(speaker.id), room)
        metrics.MOVES.inc()
        metrics.MOVE_SECONDS.observe(time.perf_counter() - began)
        return version

    def _note_step(self, stream: str, version: int) -> None:
        if stream == site_events.STREAM:
            spawn(self.invalidator.catch_up(version))
        self.rooms.note_step(stream, version)
        self._steps_to_project += 1
        self._log_moved.set()

    def _check_streams(self, streams: set[str]) -> None:
        """Look for steps that were added to these streams before Redis had subscribed to them."""

        async def check() -> None:
            for stream, version in (await self.log.last_versions(streams)).items():
                self._note_step(stream, version)

        if streams:
            spawn(check())

    def _resync(self) -> None:
        """Compare all that is cached with the log, since notifications may have been missed."""
        if self.health.available:
            self.rooms.note_database_is_up()
        spawn(asyncio.to_thread(replace_dead_connections))
        spawn(asyncio.to_thread(slow_work.tell, replace_dead_connections))
        spawn(self.invalidator.catch_up())
        spawn(self.rooms.resync())
        self._log_moved.set()

    def _availability_changed(self) -> None:
        if self.health.available:
            self._resync()
        else:
            self.rooms.note_database_is_down()
        frame = msgspec.json.encode(Availability(self.health.available)).decode()
        for sender in self.invalidator.senders():
            sender.send_last(frame)

    async def _run_heartbeats(self) -> NoReturn:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            if self.health.available:  # Otherwise this work would pile up behind the database.
                spawn(self.rooms.resync())
                spawn(self.invalidator.catch_up())
                spawn(cleanup.mark_attended(self.rooms))
                spawn(cleanup.mark_gathered(self.rooms))
                self.viewers.renew()
                self._log_moved.set()  # No reaction may depend on a notification.
            self.command_throttle.forget_idle()
            self.chat_throttle.forget_idle()
            self.rooms.bot_throttle.forget_idle()
            for room in self.rooms:
                heartbeat = Heartbeat(room.timeline.version, timezone.now())
                frame = msgspec.json.encode(heartbeat).decode()
                for sender in room.broadcast.senders:
                    sender.send_if_idle(frame)

    async def _run_cleanups(self) -> NoReturn:
        while True:
            spawn(cleanup.abandon_idle(self.rooms))
            for task in map(import_string, settings.HOURLY_TASKS):
                spawn(database_sync_to_async(task, thread_sensitive=False)())
            await asyncio.sleep(CLEANUP_SECONDS)

    async def _run_projections(self) -> NoReturn:
        while True:
            await self._log_moved.wait()
            self._log_moved.clear()
            many, self._steps_to_project = self._steps_to_project >= MANY_STEPS, 0
            await asyncio.wait([spawn(_project(elsewhere=many))])
            await asyncio.sleep(PROJECTION_SECONDS)


def _catch_up_projections() -> None:
    reactions.catch_up()
    for projection in projections.PROJECTIONS.values():
        projections.catch_up(projection)


async def _project(*, elsewhere: bool) -> None:
    if elsewhere:
        await slow_work.start(_catch_up_projections)
    else:
        await database_sync_to_async(_catch_up_projections, thread_sensitive=False)()


_runtime: Runtime | None = None
_loop: asyncio.AbstractEventLoop | None = None


def current() -> Runtime:
    """This process's runtime. The first call starts it, and must be made on the server's loop."""
    global _runtime, _loop
    if _runtime is None:
        _runtime, _loop = Runtime(), asyncio.get_running_loop()
    return _runtime


def its_loop() -> asyncio.AbstractEventLoop | None:
    """The loop on which the runtime was started, even if it has stopped since."""
    return _loop


async def ready() -> Runtime:
    """As `current`, once site events are being followed. Nothing may be cached before that."""
    runtime = current()
    await runtime.invalidator.catch_up(0)
    return runtime


async def drain() -> None:
    """Close every socket in good order, and take no new ones."""
    if _runtime:
        await _runtime.connections.close()


async def stop() -> None:
    global _runtime
    if _runtime:
        await cancel_all()
        await _runtime.log.close()
        _runtime = None
