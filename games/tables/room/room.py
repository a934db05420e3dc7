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
from games.tables.chat.stream import Chat
from games.tables.feeds.broadcast import Audience
from games.tables.feeds.presence import Presence, Roll
from games.tables.room import orm_commands
from games.tables.room.envelope import Envelope
from games.tables.storage import CODEC, stream_of
from games.tables.timeline import Timeline

_prepare = database_sync_to_async(orm_commands.prepare, thread_sensitive=False)
_commit_arranged = database_sync_to_async(orm_commands.commit, thread_sensitive=False)


class Room:
    """One table in one process. It is only a cache: the log has the last word."""

    def __init__(self, table: UUID, log: LiveLog) -> None:
        self.id = table
        self.stream = stream_of(table)
        self.timeline = Timeline()
        self.audience = Audience(self.timeline)
        self.chat = Chat(table, log, self.timeline, self.audience)
        self.presence = Presence(table, self.audience, self._announce, self.review)
        self.keepers: list[Callable[[], None]] = []
        """Called after each step, arrival and heartbeat, to see whether they have work."""
        self._log = log
        self._turn = asyncio.Lock()
        self._writing = 0

    @property
    def version(self) -> int:
        """The latest that this room has, or is about to find out about by writing it."""
        return max(self.timeline.version, self._writing)

    async def submit(
        self, actor: str, envelope: Envelope, vet: Callable[[Table], None] | None = None
    ) -> int:
        """The version of the command's step, once it is committed, however often it is sent."""
        async with self._turn:
            while (actor, envelope.id) not in self.timeline.accepted:
                try:
                    if vet:
                        vet(self.timeline.table)
                    step = await self._decide(actor, envelope)
                except Refusal:
                    if await self._catch_up():
                        continue
                    raise
                if await self._write(step):
                    self._add([step])
                else:
                    await self._catch_up()
            return self.timeline.accepted[actor, envelope.id]

    async def refresh(self, wanted: int | None = None) -> None:
        """Read what other processes have added, unless the `wanted` version is here already."""
        async with self._turn:
            if wanted is None or wanted > self.timeline.version:
                await self._catch_up()

    async def reread(self) -> None:
        """Start again from the log, since names or text have changed."""
        async with self._turn:
            with suppress(DamagedStep):
                steps = await self._log.read(CODEC, self.stream)
                await self.audience.meet(event for step in steps for event in step.events)
                self.timeline.forget()
                self.timeline.add(steps)
        await self.chat.forget()
        self.audience.revise(self.audience.senders)
        self.presence.stir()
        self.review()

    @property
    def attended(self) -> bool:
        """Clocks and bots run only where a player is present or, among bots alone, anyone is."""
        players = {sitter.player for sitter in self.timeline.table.sitters if not sitter.bot}
        here = self.presence.here()
        return bool(here & players if players else here)

    def review(self) -> None:
        for keeper in self.keepers if self.timeline.version else ():
            keeper()

    async def _decide(self, actor: str, envelope: Envelope) -> Step[Event]:
        table = self.timeline.table
        context = Context(actor, timezone.now(), _new_seed, _limits(), envelope.window)
        if isinstance(envelope.command, orm_commands.PREPARED):
            context = await _prepare(table, envelope.command, context)
        events = decide(table, envelope.command, context)
        return Step(self.stream, self.timeline.version + 1, actor, envelope.id, context.now, events)

    async def _write(self, step: Step[Event]) -> bool:
        """Its own hint often comes before the reply to its commit, and is not worth a task."""
        self._writing = step.version
        try:
            return await self._commit(step)
        finally:
            self._writing = 0

    async def _commit(self, step: Step[Event]) -> bool:
        await self.audience.meet(step.events)
        if orm_commands.ARRANGED.isdisjoint(map(type, step.events)):
            return await self._log.append(CODEC, step)
        return await _commit_arranged(self.timeline.table, step)

    async def _catch_up(self) -> bool:
        steps = await self._log.read(CODEC, self.stream, self.timeline.version)
        if steps:
            await self.audience.meet(event for step in steps for event in step.events)
            self._add(steps)
        return bool(steps)

    def _add(self, steps: Sequence[Step[Event]]) -> None:
        self.timeline.add(steps)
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
