"""Everyone who has a socket on one table, and the updates that they share."""

import asyncio
from collections.abc import Iterable
from functools import partial

from channels.db import database_sync_to_async

from games.players.accounts import names_of
from games.rules.contract import Event
from games.rules.table.roles import role_of
from games.tables.background import spawn
from games.tables.outlet import Feed, Outlet, Socket
from games.tables.story import Story
from games.tables.text_filter import TextFilter, people_in

SPECTATORS_AT_A_TIME = 16


class Audience:
    def __init__(self, story: Story) -> None:
        self.outlets: set[Outlet] = set()
        self.feeds: list[Feed] = [self._update_for]
        self.people: set[str] = set()
        """Whoever has hosted or sat here. Everyone else shares the public's frames."""
        self.names: dict[str, str] = {}
        self.encode = TextFilter(self.names).encode
        self._story = story
        self._updates: dict[tuple[str | None, int], str] = {}
        self._updates_version = 0
        self._spectators_behind = False
        self._telling: asyncio.Task[None] | None = None

    async def meet(self, events: Iterable[Event]) -> None:
        """Learn the names that these events will need, before anything is made of them."""
        if people := people_in(events):
            await self.learn_names(people)
            self.people |= people

    async def learn_names(self, players: set[str]) -> None:
        if unknown := players - self.names.keys():
            self.names |= await database_sync_to_async(names_of, thread_sensitive=False)(unknown)

    def admit(
        self, socket: Socket, account: str | None, player: str | None, since: int | None
    ) -> Outlet:
        """A new socket, whose first frame is an update however little it has missed."""
        outlet = Outlet(socket, self.feeds, account, player)
        outlet.version = self._story.version
        outlet.nudge(self._update(player, since))
        self.outlets.add(outlet)
        return outlet

    def dismiss(self, outlet: Outlet) -> None:
        self.outlets.discard(outlet)
        outlet.close()

    def tell(self) -> None:
        """Players at once; spectators a few at a time, so that the next move need not wait."""
        for outlet in self.outlets:
            if outlet.player in self.people:
                outlet.nudge()
            else:
                self._spectators_behind = True
        if self._spectators_behind and self._telling is None:
            self._telling = spawn(self._tell_spectators())

    async def _tell_spectators(self) -> None:
        try:
            while self._spectators_behind:
                self._spectators_behind = False
                for count, outlet in enumerate(list(self.outlets), 1):
                    if outlet in self.outlets:
                        outlet.nudge()
                    if count % SPECTATORS_AT_A_TIME == 0:
                        await asyncio.sleep(0)
        finally:
            self._telling = None

    def _update_for(self, outlet: Outlet) -> str | None:
        since, version = outlet.version, self._story.version
        if since == version:
            return None
        if self._updates_version != version:
            self._updates, self._updates_version = {}, version
        outlet.version = version
        key = (outlet.player if outlet.player in self.people else None, since)
        if key not in self._updates:
            self._updates[key] = self._update(*key)
        return self._updates[key]

    def _update(self, player: str | None, since: int | None) -> str:
        return self.encode(self._story.update(partial(role_of, actor=player), since)).decode()
