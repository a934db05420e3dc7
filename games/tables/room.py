"""The path of a move: decide on the cached state, append, commit, fold, tell."""

import asyncio
import secrets
import time
from collections.abc import Callable, Sequence
from functools import cache
from uuid import UUID

from django.conf import settings
from django.utils import timezone

from events.live import LiveLog
from events.step import Step
from games.rules.contract import Event, Limits
from games.rules.refusal import Refusal
from games.rules.table.decide import decide
from games.rules.table.powers import Context
from games.tables.audience import Audience
from games.tables.orders import Order
from games.tables.storage import CODEC, stream_of
from games.tables.story import Story

CALL_COUNTS_SECONDS = 30


class Room:
    """One table in one process. It is only a cache: the log has the last word."""

    def __init__(self, table: UUID, log: LiveLog) -> None:
        self.id = table
        self.stream = stream_of(table)
        self.story = Story()
        self.audience = Audience(self.story)
        self.keepers: list[Callable[[], None]] = []
        """Called after each step and each arrival, to see whether they have work."""
        self._log = log
        self._turn = asyncio.Lock()
        self._called_at: dict[str | None, float] = {}

    async def submit(self, actor: str, order: Order) -> int:
        """The version of the command's step, once it is committed, however often it is sent."""
        async with self._turn:
            while (actor, order.id) not in self.story.accepted:
                now = timezone.now()
                context = Context(actor, now, _new_seed, _limits(), order.window)
                try:
                    events = decide(self.story.table, order.command, context)
                except Refusal:
                    if await self._catch_up():
                        continue
                    raise
                await self.audience.meet(events)
                step = Step(self.stream, self.story.version + 1, actor, order.id, now, events)
                if await self._log.append(CODEC, step):
                    self._add([step])
                else:
                    await self._catch_up()
            return self.story.accepted[actor, order.id]

    async def refresh(self, wanted: int | None = None) -> None:
        """Read what other processes have added, unless the `wanted` version is here already."""
        async with self._turn:
            if wanted is None or wanted > self.story.version:
                await self._catch_up()

    def called_by(self, player: str | None) -> None:
        """A REST call keeps a table going for a while, as a socket does for as long as it lasts."""
        seated = player is not None and self.story.table.seats_of(player)
        self._called_at[player if seated else None] = time.monotonic()
        self.review()

    @property
    def attended(self) -> bool:
        """Clocks and bots run only where a player is present or, among bots alone, anyone is."""
        recently = time.monotonic() - CALL_COUNTS_SECONDS
        players = {sitter.player for sitter in self.story.table.sitters if not sitter.bot}
        callers = (player for player, at in self._called_at.items() if at > recently)
        watchers = (outlet.player for outlet in self.audience.outlets)
        return any(not players or who in players for some in (callers, watchers) for who in some)

    def review(self) -> None:
        for keeper in self.keepers:
            keeper()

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


def _new_seed() -> str:
    return secrets.token_hex(32)


@cache
def _limits() -> Limits:
    return Limits(
        settings.CLUE_LENGTH, settings.GUESS_LENGTH, settings.NAME_LENGTH, settings.STEPS_IN_A_GAME
    )
