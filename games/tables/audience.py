"""Everyone who has a socket on one table, and the frames that they share."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from channels.db import database_sync_to_async

from games.players.accounts import names_of
from games.rules.contract import Event
from games.rules.table.roles import role_of
from games.tables.background import spawn
from games.tables.outlet import Outlet
from games.tables.story import Story
from games.tables.text_filter import TextFilter, people_in

SPECTATORS_AT_A_TIME = 16


class Audience:
    def __init__(self, story: Story) -> None:
        self.outlets: set[Outlet] = set()
        self._story = story
        self._people: set[str] = set()
        self._names: dict[str, str] = {}
        self._frames: dict[tuple[str | None, int], str] = {}
        self._telling: asyncio.Task[None] | None = None
        self.encode = TextFilter(self._names).encode

    async def meet(self, events: Iterable[Event]) -> None:
        """Learn the names that these events will need, before anything is made of them."""
        if new := people_in(events) - self._people:
            self._names |= await database_sync_to_async(names_of, thread_sensitive=False)(new)
            self._people |= new

    def admit(
        self, player: str | None, since: int | None, send: Callable[[str], Awaitable[None]]
    ) -> Outlet:
        """A new socket, whose first frame is an update however little it has missed."""
        first = self._frame(player, since)
        outlet = Outlet(player, self._story.version, first, self._latest, send)
        self.outlets.add(outlet)
        return outlet

    def dismiss(self, outlet: Outlet) -> None:
        self.outlets.discard(outlet)
        outlet.close()

    def tell(self) -> None:
        """Players at once; spectators a few at a time, so that the next move need not wait."""
        self._frames.clear()
        spectators = False
        for outlet in self.outlets:
            if outlet.player in self._people:
                outlet.nudge()
            else:
                spectators = True
        if spectators and self._telling is None:
            self._telling = spawn(self._tell_spectators())

    async def _tell_spectators(self) -> None:
        try:
            told = 0
            while told != self._story.version:
                told = self._story.version
                for count, outlet in enumerate(list(self.outlets), 1):
                    outlet.nudge()
                    if count % SPECTATORS_AT_A_TIME == 0:
                        await asyncio.sleep(0)
        finally:
            self._telling = None

    def _latest(self, outlet: Outlet) -> str | None:
        since = outlet.version
        if since == self._story.version:
            return None
        outlet.version = self._story.version
        key = (outlet.player if outlet.player in self._people else None, since)
        if key not in self._frames:
            self._frames[key] = self._frame(*key)
        return self._frames[key]

    def _frame(self, player: str | None, since: int | None) -> str:
        return self.encode(self._story.update(partial(role_of, actor=player), since)).decode()
