"""One gathering in one process, and the sockets on it.

A room compares itself with the log every second, and needs no notifications. So a crowd that joins
at once, or fifty tables that all move, cost each socket one update a second at most.
"""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import NoReturn
from uuid import UUID

import msgspec
from channels.db import database_sync_to_async
from django.utils import timezone

from events.lookups import Lookup
from events.step import DamagedStep
from games.gatherings.storage import stream_of
from games.gatherings.view import GatheringView, Snapshot, TableProgress
from games.rules.gathering.actions import actions
from games.tables import site_events, storage
from games.tables.background import spawn
from games.tables.expected_errors import EXPECTED
from games.tables.feeds.broadcast import SPECTATORS_AT_A_TIME
from games.tables.feeds.recipient import Recipient
from games.tables.feeds.sender import Sender
from games.tables.frames import Frame, Heartbeat
from games.tables.live.runtime import HEARTBEAT_SECONDS, Runtime
from games.tables.lobby import attended

CHECK_SECONDS = 1

# People are marked at every heartbeat, so this is two of them missed.
_HERE = Lookup(
    "id uuid",
    "SELECT ARRAY(SELECT player_id::text FROM tables_gatheringadmission"
    " WHERE gathering_id = asked.id AND seen_at > now() - interval '25 seconds')",
)
_load = database_sync_to_async(Snapshot.load, thread_sensitive=False)
_mark = database_sync_to_async(attended.mark_gathered, thread_sensitive=False)


class GatheringUpdate(Frame, frozen=True, tag="update"):
    """Sent first, and then when the view has changed. Its `progress` changes within a version."""

    version: int
    view: GatheringView


class GatheringRoom:
    def __init__(self, id: UUID, runtime: Runtime) -> None:
        self.id = id
        self.snapshot: Snapshot
        self.senders: set[Sender] = set()
        self._runtime = runtime
        self._lock = asyncio.Lock()
        self._versions: dict[str, int] = {}
        """The version of each stream that has been read: its own, the site's and its tables'."""
        self._progress: dict[str, TableProgress] = {}
        self._here: set[str] = set()
        self._frames: dict[object, str] = {}
        self._frames_of: dict[str | None, str] = {}

    def oversees(self, player: str | None) -> bool:
        """Whether this viewer is shown the tables' progress. None is a shared screen."""
        return player in (None, self.snapshot.gathering.organiser)

    async def catch_up(self, *, progress: bool) -> None:
        async with self._lock:
            streams = stream_of(self.id), site_events.STREAM
            latest = await self._runtime.log.last_versions(streams)
            if any(self._versions.get(stream) != latest[stream] for stream in streams):
                self.snapshot = await _load(self.id)
                self._versions |= latest
                self._frames, self._frames_of = {}, {}
            if progress:
                await self._read_progress()

    def view(self, player: str | None) -> GatheringView:
        snapshot = self.snapshot
        tables = snapshot.seated.tables if snapshot.seated and self.oversees(player) else ()
        progress = [self._progress[each.table] for each in tables if each.table in self._progress]
        here = self._here | self._connected() if player == snapshot.gathering.organiser else None
        return snapshot.view(actions(snapshot.gathering, player), progress, here)

    def frame(self, recipient: Recipient) -> str:
        """Members who may do the same, and have blocked nobody, share one frame."""
        player, reader, gathering = recipient.player, recipient.reader, self.snapshot.gathering
        if self.oversees(player) or not reader.ordinary:
            return self._encode(recipient)
        if player not in self._frames_of:
            offered = tuple(action.type for action in actions(gathering, player))
            self._frames[offered] = self._frames.get(offered) or self._encode(recipient)
            self._frames_of[player] = self._frames[offered]
        return self._frames_of[player]

    async def serve(self) -> NoReturn:
        beat_at, marked = time.monotonic(), set[str]()
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            if beat := time.monotonic() - beat_at >= HEARTBEAT_SECONDS:
                beat_at, marked = time.monotonic(), set()
            if self.senders and self._runtime.health.available:
                with suppress(*EXPECTED):
                    if unmarked := self._connected() - marked:
                        await _mark({str(self.id): unmarked})
                        marked |= unmarked
                    players = [sender.recipient.player for sender in self.senders]
                    await self.catch_up(progress=any(map(self.oversees, players)))
            await self.flush(heartbeat=beat)

    async def flush(self, *, heartbeat: bool = False) -> None:
        for count, sender in enumerate(list(self.senders), 1):
            if sender in self.senders:
                sender.flush()
                if heartbeat:
                    beat = Heartbeat(self.snapshot.gathering.version, timezone.now())
                    sender.send_if_idle(msgspec.json.encode(beat).decode())
            if count % SPECTATORS_AT_A_TIME == 0:
                await asyncio.sleep(0)

    def _connected(self) -> set[str]:
        return set(filter(None, (sender.recipient.player for sender in self.senders)))

    def _encode(self, recipient: Recipient) -> str:
        update = GatheringUpdate(self.snapshot.gathering.version, self.view(recipient.player))
        return self.snapshot.filter(recipient.reader).encode(update).decode()

    async def _read_progress(self) -> None:
        log, seated = self._runtime.log, self.snapshot.seated
        self._here = set(row[0]) if (row := await log.look_up(_HERE, id=self.id)) else set()
        streams = [storage.stream_of(UUID(each.table)) for each in seated.tables] if seated else []
        for stream, version in (await log.last_versions(streams)).items():
            if self._versions.get(stream) != version:
                table = storage.table_of(stream)
                with suppress(DamagedStep):
                    async with self._runtime.rooms.enter(table, version) as room:
                        self._progress[str(table)] = TableProgress.of(table, room.timeline)
                self._versions[stream] = version


class GatheringFeed:
    __slots__ = ("_recipient", "_room", "_sent")

    def __init__(self, room: GatheringRoom, recipient: Recipient) -> None:
        self._room = room
        self._recipient = recipient
        self._sent = ""

    def next_frame(self) -> str | None:
        before, self._sent = self._sent, self._room.frame(self._recipient)
        return None if self._sent == before else self._sent

    def repeat(self) -> None:
        self._sent = ""


_rooms: dict[UUID, tuple[GatheringRoom, asyncio.Task[NoReturn]]] = {}
_users = Counter[UUID]()


@asynccontextmanager
async def enter(runtime: Runtime, id: UUID, player: str | None) -> AsyncIterator[GatheringRoom]:
    """The gathering's room, caught up for this viewer. It is kept only while it is in use."""
    if id not in _rooms:
        room = GatheringRoom(id, runtime)
        _rooms[id] = room, spawn(room.serve())
    room = _rooms[id][0]
    _users[id] += 1
    try:
        await room.catch_up(progress=False)
        if room.oversees(player):
            await room.catch_up(progress=True)
        yield room
    finally:
        _users[id] -= 1
        if not _users[id]:
            del _users[id]
            _rooms.pop(id)[1].cancel()
