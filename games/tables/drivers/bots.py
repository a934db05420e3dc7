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
            await _keep_to_the_limit(self._room.timeline.table, self._throttle)
            looked_at = self._room.timeline.version
            await self._move(seat)
        finally:
            self._busy.discard(seat)
        if self._room.timeline.version != looked_at:
            self.check()

    async def _move(self, seat: Seat) -> None:
        fast = self._room.timeline.table.options.fast_bots
        closed, began = self._window_closed, time.monotonic()
        if (planned := await _plan(self._room, seat)) is None:
            return
        envelope, intent = planned
        if not fast:
            await self._pause(closed, began, intent.pause)
        if self._room.attended and not closed.is_set():
            await _submit(self._room, seat, envelope)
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


async def move_unattended(room: Room, throttle: Throttle) -> bool:
    """Makes one move for a bot that the game is waiting for, and says whether there was one."""
    await _keep_to_the_limit(room.timeline.table, throttle)
    table, began = room.timeline.table, time.monotonic()
    for seat in table.decision.waiting:
        if planned := await _plan(room, seat):
            if (
                not table.options.fast_bots
            ):  # The times of the steps must not show how long it thought.
                await asyncio.sleep(began + HURRIED_SECONDS - time.monotonic())
            await _submit(room, seat, planned[0])
            return True
    return False


async def _keep_to_the_limit(table: Table, throttle: Throttle) -> None:
    """Fast bots never pause, so those of one host together get a player's rate of commands."""
    cost = LARGE_PACK_COST if _has_large_pack(table) else 1
    if table.options.fast_bots and (seconds := throttle.reserve(table.host, cost)):
        await asyncio.sleep(seconds)


async def _plan(room: Room, seat: Seat) -> tuple[Envelope, Intent] | None:
    table, actor = room.timeline.table, bot_actor(seat)
    seen = view(table, Role(seat, bot=True))
    if not (seen.actions and table.sitters[seat].bot):
        return None
    # Every process derives the same id, so the move counts once however many hold the table.
    command_id = uuid5(room.id, f"{actor} after {room.timeline.last_acted.get(actor, 0)}")
    box = Box(table.pack, Limits(settings.CLUE_LENGTH, settings.GUESS_LENGTH))
    think = partial(slow_work.start, _think, seen, box)
    queue = _thinking_with_a_large_pack if _has_large_pack(table) else _thinking
    intent = await queue.submit(Caller(table.host), think)
    return None if intent is None else (Envelope(command_id, intent.command, seen.window), intent)


async def _submit(room: Room, seat: Seat, envelope: Envelope) -> None:
    with suppress(Refusal):  # The game may have moved on while the bot was thinking.
        await room.submit(bot_actor(seat), envelope)


def _has_large_pack(table: Table) -> bool:
    return table.pack is not None and table.pack.size > LARGE_PACK


def _think(seen: View, box: Box) -> Intent | None:
    return BOTS[seen.game](seen, box, Random())


async def _wait_for(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(event.wait(), seconds)
