"""Follows the site events, and updates whatever they make stale in this process."""

import asyncio
from collections.abc import Iterator
from functools import partial

import msgspec
from channels.db import database_sync_to_async

from events.live import LiveLog
from games.bots.registry import forget_packs
from games.players.models import SiteSettings
from games.rules.contract import Event
from games.scheduling import slow_work
from games.tables.background import spawn
from games.tables.feeds.sender import Sender
from games.tables.frames import Notice
from games.tables.live.room_cache import RoomCache
from games.tables.site_events import (
    CODEC,
    STREAM,
    NoticeGiven,
    PlayerChanged,
    SettingsChanged,
    TextChanged,
)

_settings = database_sync_to_async(SiteSettings.current, thread_sensitive=False)


class Invalidator:
    def __init__(self, log: LiveLog, rooms: RoomCache) -> None:
        self.version = -1
        """The last version of the `site` stream that has been handled, or -1 before the start."""
        self.begun = -1
        """As `version`, but it counts a step as soon as its handling begins."""
        self.site = SiteSettings()
        """The site's settings, for what must not wait for the database."""
        self.other_senders: set[Sender] = set()
        """The sockets that are on no table, such as a gathering's."""
        self._log = log
        self._rooms = rooms
        self._lock = asyncio.Lock()

    async def catch_up(self, wanted: int | None = None) -> None:
        """Handle new site events, unless the `wanted` version has been handled already."""
        if self._has(wanted):
            return
        async with self._lock:
            if self._has(wanted):  # A whole crowd may have waited here for the first of them.
                return
            if self.version < 0:  # Nothing is cached yet, so earlier events can be skipped.
                version = (await self._log.last_versions([STREAM]))[STREAM]
                await self._handle(SettingsChanged())
                self.version = self.begun = version
            for step in await self._log.read(CODEC, STREAM, self.version):
                self.begun = step.version
                for event in step.events:
                    await self._handle(event)
                self.version = step.version

    def senders(self) -> Iterator[Sender]:
        """Every socket of this process."""
        yield from self.other_senders
        for room in self._rooms:
            yield from room.broadcast.senders

    def _has(self, wanted: int | None) -> bool:
        return wanted is not None and wanted <= self.version

    async def _handle(self, event: Event) -> None:
        match event:
            case SettingsChanged():
                await self._settings_changed()
            case PlayerChanged(player, erased):
                await self._player_changed(player, erased)
            case TextChanged(table):
                for room in self._rooms:
                    if room.id == table:
                        await room.reload()
            case NoticeGiven(player, kind, reason, until):
                notice = Notice(kind, reason.value if reason else None, until)
                frame = msgspec.json.encode(notice).decode()
                for sender in self.senders():
                    if player in (None, sender.recipient.reader.id):
                        sender.send_once(frame)

    async def _settings_changed(self) -> None:
        before, self.site = self.site, await _settings()
        if self.site.members_only and not before.members_only:
            for sender in self.senders():
                spawn(sender.socket.identify_again())

    async def _player_changed(self, player: str, erased: bool) -> None:
        if erased:
            slow_work.tell(partial(forget_packs, player))
        for sender in self.senders():
            if sender.recipient.reader.id == player:
                spawn(sender.socket.identify_again())
        for room in self._rooms:
            if erased:
                room.audience.forget()
            renamed = player in room.names.known and await room.names.relearn(player)
            pack = room.timeline.table.pack
            gone = renamed and player not in room.names.known
            if gone or (erased and pack and pack.body.author == player):
                await room.reload()
            elif renamed:
                await room.resend()
