"""Reads the site's bulletins, and acts on them in this process's rooms."""

import asyncio

import msgspec
from channels.db import database_sync_to_async

from events.live import LiveLog
from games.bots.registry import forget_packs
from games.players.models import SiteSettings
from games.rules.contract import Event
from games.tables import site_events as b
from games.tables.background import spawn
from games.tables.frames import Notice
from games.tables.live.room_cache import RoomCache

_settings = database_sync_to_async(SiteSettings.current, thread_sensitive=False)


class Invalidator:
    def __init__(self, log: LiveLog, rooms: RoomCache) -> None:
        self.version = -1
        self.blocked_words = ""
        self._log = log
        self._rooms = rooms
        self._turn = asyncio.Lock()

    @property
    def reading(self) -> bool:
        return self._turn.locked()

    async def refresh(self, wanted: int | None = None) -> None:
        """The first time, nothing is cached yet, and there is only the place to find."""
        if wanted is not None and wanted <= self.version:
            return
        async with self._turn:
            if self.version < 0:
                version = (await self._log.last_versions([b.STREAM]))[b.STREAM]
                await self._act_on(b.SettingsChanged())
                self.version = version
            for step in await self._log.read(b.CODEC, b.STREAM, self.version):
                for event in step.events:
                    await self._act_on(event)
                self.version = step.version

    async def _act_on(self, event: Event) -> None:
        match event:
            case b.SettingsChanged():
                self.blocked_words = (await _settings()).blocked_words
            case b.PlayerChanged(player, erased):
                await self._player_changed(player, erased)
            case b.TextChanged(table):
                for room in self._rooms:
                    if room.id == table:
                        await room.reread()
            case b.NoticeGiven(player, kind, reason, until):
                notice = Notice(kind, reason.value if reason else None, until)
                frame = msgspec.json.encode(notice).decode()
                for room in self._rooms:
                    for sender in room.audience.senders:
                        if player in (None, sender.account):
                            sender.post(frame)

    async def _player_changed(self, player: str, erased: bool) -> None:
        if erased:
            forget_packs()
        for room in self._rooms:
            for sender in room.audience.senders:
                if sender.account == player:
                    spawn(sender.socket.identify_again())
            renamed = player in room.audience.persons and await room.audience.relearn(player)
            pack = room.timeline.table.pack
            if renamed or (erased and pack and pack.body.author == player):
                await room.reread()
