"""Makes another player the host when the host has been away for too long."""

import asyncio
from contextlib import suppress
from uuid import uuid4

from django.conf import settings

from games.rules.refusal import Refusal
from games.rules.table.commands import ReplaceHost
from games.rules.table.roles import SITE
from games.rules.table.seating import successors
from games.tables.background import spawn
from games.tables.room.envelope import Envelope
from games.tables.room.room import Room


class HostSuccession:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._timer: asyncio.TimerHandle | None = None

    def check(self) -> None:
        if not self._needs_a_host():
            if self._timer:
                self._timer.cancel()
            self._timer = None
        elif self._timer is None:
            loop = asyncio.get_running_loop()
            seconds = settings.HOST_AWAY_SECONDS
            self._timer = loop.call_later(seconds, lambda: spawn(self._replace_host()))

    def _needs_a_host(self) -> bool:
        """Whether the host is away while someone who could take over is here."""
        table, presence = self._room.timeline.table, self._room.presence
        if table.ended or table.keeps_its_host or presence.has(table.host):
            return False
        return any(map(presence.has, successors(table)))

    async def _replace_host(self) -> None:
        self._timer = None
        if self._needs_a_host():
            table = self._room.timeline.table
            present = frozenset(filter(self._room.presence.has, successors(table)))
            with suppress(Refusal):  # Another process may have replaced the host already.
                await self._room.submit(SITE, Envelope(uuid4(), ReplaceHost(table.host, present)))
