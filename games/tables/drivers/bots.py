"""Plays the bots' seats. Their commands take the same path as the players'."""

import asyncio
import time
from contextlib import suppress
from functools import partial
from operator import attrgetter
from random import Random
from uuid import uuid5

from django.conf import settings

from games.bots.contract import Box, Intent
from games.bots.registry import BOTS
from games.rules.contract import Limits, Seat
from games.rules.refusal import Refusal
from games.rules.table.hurrying import bots_hurry
from games.rules.table.roles import Role, bot_actor
from games.rules.table.state import Table
from games.rules.table.view import View, view
from games.scheduling import slow_work
from games.scheduling.fair_queue import Caller, FairQueue
from games.tables.access.throttle import Throttle
from games.tables.background import spawn
from games.tables.room.envelope import Envelope
from games.tables.room.room import Room

_BOT = attrgetter("bot")
_thinking = FairQueue(at_once=2, for_each=2)
# Learning a large pack takes a bot seconds, and the bots at other tables must not wait for that.
_thinking_with_a_large_pack = FairQueue(at_once=2, for_each=1)
LARGE_PACK, LARGE_PACK_COST = 500, 10
# This is just long enough for people to follow each move.
HURRIED_SECONDS = 0.5


class BotSeats:
    def __init__(self, room: Room, throttle: Throttle) -> None:
        self._room = room
        self._throttle = throttle
        self._busy: set[Seat] = set()
        self._window = ""
        self._window_closed = asyncio.Event()
        self._checked = asyncio.Event()

    def check(self) -> None:
        table = self._room.timeline.table
        if not (self._busy or any(map(_BOT, table.sitters))):
            return
        self._checked.set()
        self._checked = asyncio.Event()
        if table.decision.window != self._window:
            self._window_closed.set()
            self._window, self._window_closed = table.decision.window, asyncio.Event()
        if table.status != "playing":
            return
        for seat, sitter in enumerate(table.sitters):
            idle = sitter.bot and seat not in self._busy
            if idle and table.rules.actions(table.play, seat) and self._room.attended:
                self._busy.add(seat)
                spawn(self._play(seat))

    async def _play(self, seat: Seat) -> None:
        try:
            await self._keep_to_the_limit()
            looked_at = self._room.timeline.version
            await self._move(seat)
        finally:
            self._busy.discard(seat)
        if self._room.timeline.version != looked_at:
            self.check()

    async def _keep_to_the_limit(self) -> None:
        """Fast bots never pause, so those of one host together get a player's rate of commands."""
        table = self._room.timeline.table
        cost = LARGE_PACK_COST if _has_large_pack(table) else 1
        if table.options.fast_bots and (seconds := self._throttle.reserve(table.host, cost)):
            await asyncio.sleep(seconds)

    async def _move(self, seat: Seat) -> None:
        timeline, actor = self._room.timeline, bot_actor(seat)
        table = timeline.table
        seen = view(table, Role(seat, bot=True))
        if not (seen.actions and table.sitters[seat].bot):
            return
        # Every process derives the same id, so the move counts once however many hold the table.
        command_id = uuid5(self._room.id, f"{actor} after {timeline.last_acted.get(actor, 0)}")
        box = Box(table.pack, Limits(settings.CLUE_LENGTH, settings.GUESS_LENGTH))
        closed, began = self._window_closed, time.monotonic()
        think = partial(slow_work.start, _think, seen, box)
        queue = _thinking_with_a_large_pack if _has_large_pack(table) else _thinking
        intent = await queue.submit(Caller(table.host), think)
        if intent is None:
            return
        if not table.options.fast_bots:
            await self._pause(closed, began, intent.pause)
        if self._room.attended and not closed.is_set():
            # The command is refused if the game moved on while the bot was thinking.
            with suppress(Refusal):
                await self._room.submit(actor, Envelope(command_id, intent.command, seen.window))
            if intent.rest:
                await _wait_for(closed, intent.rest)

    async def _pause(self, closed: asyncio.Event, began: float, usual: float) -> None:
        """Waits out a bot's pause, whose length changes if the bots are hurried meanwhile.

        The time spent thinking counts towards it. Otherwise the length of the wait would hint at
        what the bot knows.
        """
        while not closed.is_set():
            hurried = bots_hurry(self._room.timeline.table)
            left = began + (min(usual, HURRIED_SECONDS) if hurried else usual) - time.monotonic()
            if left <= 0:
                return
            await _wait_for(self._checked, left)


def _has_large_pack(table: Table) -> bool:
    return table.pack is not None and table.pack.size > LARGE_PACK


def _think(seen: View, box: Box) -> Intent | None:
    return BOTS[seen.game](seen, box, Random())


async def _wait_for(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(event.wait(), seconds)
