"""The path of a move: decide on the cached state, append, commit, fold, tell."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from uuid import UUID

import msgspec
from channels.db import database_sync_to_async
from django.conf import settings
from django.utils import timezone

from events.live import LiveLog
from events.step import DamagedStep, Step
from games.rules.contract import Event, Limits
from games.rules.refusal import Refusal
from games.rules.table.decide import decide
from games.rules.table.powers import Context
from games.rules.table.state import Table
from games.tables import arrangements
from games.tables.audience import Audience
from games.tables.chat.live import Chat
from games.tables.orders import Order
from games.tables.presence import Presence, Roll
from games.tables.storage import CODEC, stream_of
from games.tables.story import Story

_prepare = database_sync_to_async(arrangements.prepare, thread_sensitive=False)
_commit_arranged = database_sync_to_async(arrangements.commit, thread_sensitive=False)


class Room:
    """One table in one process. It is only a cache: the log has the last word."""

    def __init__(self, table: UUID, log: LiveLog) -> None:
        self.id = table
        self.stream = stream_of(table)
        self.story = Story()
        self.audience = Audience(self.story)
        self.chat = Chat(table, log, self.story, self.audience)
        self.presence = Presence(table, self.audience, self._announce, self.review)
        self.keepers: list[Callable[[], None]] = []
        """Called after each step, arrival and heartbeat, to see whether they have work."""
        self._log = log
        self._turn = asyncio.Lock()
        self._writing = 0

    @property
    def version(self) -> int:
        """The latest that this room has, or is about to find out about by writing it."""
        return max(self.story.version, self._writing)

    async def submit(
        self, actor: str, order: Order, vet: Callable[[Table], None] | None = None
    ) -> int:
        """The version of the command's step, once it is committed, however often it is sent."""
        async with self._turn:
            while (actor, order.id) not in self.story.accepted:
                try:
                    if vet:
                        vet(self.story.table)
                    step = await self._decide(actor, order)
                except Refusal:
                    if await self._catch_up():
                        continue
                    raise
                if await self._write(step):
                    self._add([step])
                else:
                    await self._catch_up()
            return self.story.accepted[actor, order.id]

    async def refresh(self, wanted: int | None = None) -> None:
        """Read what other processes have added, unless the `wanted` version is here already."""
        async with self._turn:
            if wanted is None or wanted > self.story.version:
                await self._catch_up()

    async def reread(self) -> None:
        """Start again from the log, since names or text have changed."""
        async with self._turn:
            with suppress(DamagedStep):
                steps = await self._log.read(CODEC, self.stream)
                await self.audience.meet(event for step in steps for event in step.events)
                self.story.forget()
                self.story.add(steps)
        await self.chat.forget()
        self.audience.revise(self.audience.outlets)
        self.presence.stir()
        self.review()

    @property
    def attended(self) -> bool:
        """Clocks and bots run only where a player is present or, among bots alone, anyone is."""
        players = {sitter.player for sitter in self.story.table.sitters if not sitter.bot}
        here = self.presence.here()
        return bool(here & players if players else here)

    def review(self) -> None:
        for keeper in self.keepers if self.story.version else ():
            keeper()

    async def _decide(self, actor: str, order: Order) -> Step[Event]:
        table = self.story.table
        context = Context(actor, timezone.now(), _new_seed, _limits(), order.window)
        if isinstance(order.command, arrangements.PREPARED):
            context = await _prepare(table, order.command, context)
        events = decide(table, order.command, context)
        return Step(self.stream, self.story.version + 1, actor, order.id, context.now, events)

    async def _write(self, step: Step[Event]) -> bool:
        """Its own hint often comes before the reply to its commit, and is not worth a task."""
        self._writing = step.version
        try:
            return await self._commit(step)
        finally:
            self._writing = 0

    async def _commit(self, step: Step[Event]) -> bool:
        await self.audience.meet(step.events)
        if arrangements.ARRANGED.isdisjoint(map(type, step.events)):
            return await self._log.append(CODEC, step)
        return await _commit_arranged(self.story.table, step)

    async def _catch_up(self) -> bool:
        steps = await self._log.read(CODEC, self.stream, self.story.version)
        if steps:
            await self.audience.meet(event for step in steps for event in step.events)
            self._add(steps)
        return bool(steps)

    def _add(self, steps: Sequence[Step[Event]]) -> None:
        self.story.add(steps)
        self.audience.tell()
        self.review()

    async def _announce(self, roll: Roll) -> None:
        await self._log.signal(self.stream, msgspec.json.encode(roll).decode())


def _new_seed() -> str:
    return secrets.token_hex(32)


@cache
def _limits() -> Limits:
    return Limits(
        settings.CLUE_LENGTH, settings.GUESS_LENGTH, settings.NAME_LENGTH, settings.STEPS_IN_A_GAME
    )
