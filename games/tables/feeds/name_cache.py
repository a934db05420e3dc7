"""The names of the people at one table, kept so that encoding a frame needs no query."""

import asyncio
from collections.abc import Iterable
from uuid import UUID

from events.live import LiveLog
from games.players.display_names import Person, people_among
from games.rules.contract import Event
from games.tables.access import player_lookups
from games.tables.access.roster import Roster
from games.tables.access.text_filter import ANYONE, Reader, TextFilter, people_in
from games.tables.timeline import Timeline


class NameCache:
    def __init__(self, table: UUID, timeline: Timeline, log: LiveLog) -> None:
        self.participants: set[str] = set()
        """Everyone who has hosted or sat here. All others are spectators, and share frames."""
        self.known: dict[str, Person] = {}
        self.version = 0
        """Goes up each time that `known` or `participants` changes."""
        self._table = table
        self._timeline = timeline
        self._log = log
        self._made_from: object = None
        self._roster = Roster({})
        self._ordinary_filter = TextFilter(self._roster)
        self._marks: dict[str, str] = {}

    def encode(self, content: object, reader: Reader = ANYONE) -> bytes:
        """As JSON, with the names filled in and without any text that the reader may not see."""
        self._refresh()
        return (self._ordinary_filter if reader.ordinary else self._filter(reader)).encode(content)

    def marks_have_changed(self) -> bool:
        """Whether a participant has gained or lost a namesake's mark since this was last asked."""
        self._refresh()
        before, self._marks = self._marks, self._roster.marks
        return before is not self._marks and any(
            self._marks.get(player, mark) != mark for player, mark in before.items()
        )

    async def learn_from(self, events: Iterable[Event]) -> None:
        """Look up whoever these events bring to the table. Call it before folding them."""
        if people := people_in(events):
            await self.learn(people)
            self.participants |= people
            self.version += 1

    async def learn(self, players: set[str]) -> None:
        if unknown := players - self.known.keys():
            self.known.update(await self._look_up(unknown))
            self.version += 1

    async def relearn(self, player: str) -> bool:
        """Look a player up again, and return whether what is shown of them has changed."""
        now, before = await self._look_up({player}), self.known.pop(player, None)
        self.known |= now
        self.version += 1
        return now.get(player) != before

    async def _look_up(self, players: set[str]) -> dict[str, Person]:
        found = await asyncio.gather(*(player_lookups.by_id(self._log, id) for id in players))
        people = list(filter(None, found))
        approved = [
            str(each.pk)
            for each in people
            if each.is_child and await player_lookups.is_approved(self._log, self._table, each)
        ]
        return people_among(people, approved)

    def _refresh(self) -> None:
        table = self._timeline.table
        sitters = table.sitters
        if self._made_from != (self.version, sitters):
            self._made_from = self.version, sitters
            names = (sitter.name for sitter in sitters)
            self._roster = Roster(self.known, names, self.participants, made_up=table.made_up_names)
            self._ordinary_filter = self._filter(ANYONE)

    def _filter(self, reader: Reader) -> TextFilter:
        return TextFilter(self._roster, reader, among_friends=self._timeline.table.private)
