"""Sees to it that a table has a host who is there, and nobody who was sent away."""

import asyncio
from contextlib import suppress
from uuid import uuid4

from django.conf import settings

from games.rules.refusal import Refusal
from games.rules.table.commands import ReplaceHost
from games.rules.table.roles import SITE
from games.rules.table.seating import BARRED, successors
from games.tables.background import spawn
from games.tables.room.envelope import Envelope
from games.tables.room.room import Room
from games.web.problems import Problem


class HostSuccession:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._patience: asyncio.TimerHandle | None = None

    def review(self) -> None:
        table = self._room.timeline.table
        if table.barred and table.private:
            for sender in self._room.audience.senders:
                if sender.account in table.barred:
                    spawn(sender.socket.close_over(Problem(403, *BARRED)))

        if not self._host_is_missed():
            if self._patience:
                self._patience.cancel()
            self._patience = None
        elif self._patience is None:
            loop = asyncio.get_running_loop()
            seconds = settings.HOST_AWAY_SECONDS
            self._patience = loop.call_later(seconds, lambda: spawn(self._replace_host()))

    def _host_is_missed(self) -> bool:
        table, presence = self._room.timeline.table, self._room.presence
        if table.ended or presence.has(table.host):
            return False
        return any(map(presence.has, successors(table)))

    async def _replace_host(self) -> None:
        self._patience = None
        if self._host_is_missed():
            table = self._room.timeline.table
            present = frozenset(filter(self._room.presence.has, successors(table)))
            # Refused if another process got there first.
            with suppress(Refusal):
                await self._room.submit(SITE, Envelope(uuid4(), ReplaceHost(table.host, present)))
