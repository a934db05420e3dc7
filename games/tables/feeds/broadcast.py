"""Everyone who has a socket on one table, and the updates that they share."""

import asyncio
from collections.abc import Iterable
from functools import partial

import msgspec
from channels.db import database_sync_to_async

from games.players.people import Person, people_called
from games.rules.contract import Event
from games.rules.table.roles import role_of
from games.tables.access.text_filter import ANYONE, Reader, TextFilter, people_in
from games.tables.background import spawn
from games.tables.feeds.sender import Feed, Sender, Socket
from games.tables.frames import Revised
from games.tables.timeline import Timeline

SPECTATORS_AT_A_TIME = 16
REVISED = msgspec.json.encode(Revised()).decode()

_look_up = database_sync_to_async(people_called, thread_sensitive=False)


class Audience:
    def __init__(self, timeline: Timeline) -> None:
        self.senders: set[Sender] = set()
        self.feeds: list[Feed] = [self._update_for]
        self.people: set[str] = set()
        """Whoever has hosted or sat here. Everyone else shares the public's frames."""
        self.persons: dict[str, Person] = {}
        self._story = timeline
        self._usual_filter: TextFilter | None = None
        self._updates: dict[tuple[str | None, int], str] = {}
        self._updates_version = 0
        self._spectators_behind = False
        self._telling: asyncio.Task[None] | None = None

    def encode(self, content: object, reader: Reader = ANYONE) -> bytes:
        if not reader.ordinary:
            return self._filter(reader).encode(content)
        self._usual_filter = self._usual_filter or self._filter(ANYONE)
        return self._usual_filter.encode(content)

    async def meet(self, events: Iterable[Event]) -> None:
        """Learn the names that these events will need, before anything is made of them."""
        if people := people_in(events):
            await self.learn_names(people)
            self.people |= people

    async def learn_names(self, players: set[str]) -> None:
        if unknown := players - self.persons.keys():
            self.persons |= await _look_up(unknown)

    async def relearn(self, player: str) -> bool:
        """Whether they are now called something else, or nothing."""
        now, before = await _look_up({player}), self.persons.pop(player, None)
        self.persons |= now
        return now.get(player) != before

    def admit(
        self, socket: Socket, reader: Reader, player: str | None, since: int | None
    ) -> Sender:
        """A new socket, whose first frame is an update however little it has missed."""
        sender = Sender(socket, self.feeds, reader, player)
        sender.version = self._story.version
        sender.nudge(self._update(player, since, reader))
        self.senders.add(sender)
        return sender

    def dismiss(self, sender: Sender) -> None:
        self.senders.discard(sender)
        sender.close()

    def revise(self, senders: Iterable[Sender]) -> None:
        """What these were sent may no longer be what they should see."""
        self._updates.clear()
        for sender in senders:
            sender.outdated, sender.presence_seen = True, 0
            sender.post(REVISED)

    def tell(self) -> None:
        """Players at once; spectators a few at a time, so that the next move need not wait."""
        for sender in self.senders:
            if sender.player in self.people:
                sender.nudge()
            else:
                self._spectators_behind = True
        if self._spectators_behind and self._telling is None:
            self._telling = spawn(self._tell_spectators())

    async def _tell_spectators(self) -> None:
        try:
            while self._spectators_behind:
                self._spectators_behind = False
                for count, sender in enumerate(list(self.senders), 1):
                    if sender in self.senders:
                        sender.nudge()
                    if count % SPECTATORS_AT_A_TIME == 0:
                        await asyncio.sleep(0)
        finally:
            self._telling = None

    def _update_for(self, sender: Sender) -> str | None:
        since, version = sender.version, self._story.version
        if since == version and not sender.outdated:
            return None
        sender.version, sender.outdated = version, False
        if not sender.reader.ordinary:
            return self._update(sender.player, since, sender.reader)
        if self._updates_version != version:
            self._updates, self._updates_version = {}, version
        key = (sender.player if sender.player in self.people else None, since)
        if key not in self._updates:
            self._updates[key] = self._update(*key, ANYONE)
        return self._updates[key]

    def _update(self, player: str | None, since: int | None, reader: Reader) -> str:
        update = self._story.update(partial(role_of, actor=player), since)
        return self.encode(update, reader).decode()

    def _filter(self, reader: Reader) -> TextFilter:
        return TextFilter(self.persons, reader, among_friends=self._story.table.private)
