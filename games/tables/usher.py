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
from games.tables.orders import Order
from games.tables.room import Room
from games.web.problems import Problem


class Usher:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._patience: asyncio.TimerHandle | None = None

    def review(self) -> None:
        table = self._room.story.table
        if table.barred and table.private:
            for outlet in self._room.audience.outlets:
                if outlet.account in table.barred:
                    spawn(outlet.socket.close_over(Problem(403, *BARRED)))

        if not self._host_is_missed():
            if self._patience:
                self._patience.cancel()
            self._patience = None
        elif self._patience is None:
            loop = asyncio.get_running_loop()
            seconds = settings.HOST_AWAY_SECONDS
            self._patience = loop.call_later(seconds, lambda: spawn(self._replace_host()))

    def _host_is_missed(self) -> bool:
        table, presence = self._room.story.table, self._room.presence
        if table.ended or presence.has(table.host):
            return False
        return any(map(presence.has, successors(table)))

    async def _replace_host(self) -> None:
        self._patience = None
        if self._host_is_missed():
            table = self._room.story.table
            present = frozenset(filter(self._room.presence.has, successors(table)))
            # Refused if another process got there first.
            with suppress(Refusal):
                await self._room.submit(SITE, Order(uuid4(), ReplaceHost(table.host, present)))
