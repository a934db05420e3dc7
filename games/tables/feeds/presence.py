"""Who is at a table just now. It is passed between processes by word of mouth, and never stored."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from uuid import UUID, uuid4

from msgspec import Struct

from games.rules.text import Name
from games.tables import frames
from games.tables.background import spawn
from games.tables.feeds.broadcast import Audience
from games.tables.feeds.sender import Sender

THIS_PROCESS = uuid4()

CALL_COUNTS_SECONDS = 30
ROLL_COUNTS_SECONDS = 25
SETTLE_SECONDS = 0.2
# A change costs a frame to each socket, so a crowd hears of its comings and goings less often.
SETTLE_SECONDS_A_SOCKET = 0.005
MOST_NAMED = 40


class Roll(Struct, frozen=True):
    """Who one process has at one table. With `asks`, the others answer with theirs."""

    table: UUID
    process: UUID
    players: list[str]
    others: int
    asks: bool


class Presence:
    def __init__(
        self,
        table: UUID,
        audience: Audience,
        announce: Callable[[Roll], Awaitable[None]],
        changed: Callable[[], None],
    ) -> None:
        self._table = table
        self._audience = audience
        self._announce = announce
        self._changed = changed
        self._called_at: dict[str | None, float] = {}
        self._elsewhere: dict[UUID, tuple[Roll, float]] = {}
        self._announced: Roll | None = None
        self._owes_roll = False
        self._settling = False
        self._everyone: set[str] = set()
        self._frame, self._frame_number = "", 0
        self._shown = frames.Presence([], 0)
        audience.feeds.append(self._frame_for)

    def here(self) -> set[str | None]:
        """In this process: on a socket, or lately on REST. None stands for anyone unknown."""
        lately = time.monotonic() - CALL_COUNTS_SECONDS
        callers = {player for player, at in self._called_at.items() if at > lately}
        return callers | {sender.player for sender in self._audience.senders}

    def has(self, player: str) -> bool:
        """In any process, as of a moment ago."""
        return player in self._everyone

    def called_by(self, player: str | None) -> None:
        known = player if player in self._audience.people else None
        last = self._called_at.get(known)
        self._called_at[known] = now = time.monotonic()
        if last is None or now - last > CALL_COUNTS_SECONDS:
            self.stir()

    def left(self, player: str | None) -> None:
        """A closed page has gone, whatever it lately fetched."""
        self._called_at.pop(player, None)
        self.stir()

    def heard(self, roll: Roll) -> None:
        if roll.process != THIS_PROCESS:
            self._owes_roll |= roll.asks
            self._elsewhere[roll.process] = (roll, time.monotonic())
            self.stir()

    def beat(self) -> None:
        """Rolls lapse, so that a process that dies takes its people with it."""
        if self._elsewhere or self._called_at:
            self._owes_roll |= bool(self._elsewhere and self.here())
            self.stir()

    def stir(self) -> None:
        if not self._settling:
            self._settling = True
            spawn(self._settle())

    async def _settle(self) -> None:
        try:
            crowd = len(self._audience.senders)
            await asyncio.sleep(SETTLE_SECONDS + crowd * SETTLE_SECONDS_A_SOCKET)
        finally:
            self._settling = False
        lately = time.monotonic() - CALL_COUNTS_SECONDS
        self._called_at = {player: at for player, at in self._called_at.items() if at > lately}
        roll, last = self._roll(), self._announced
        if (
            self._owes_roll
            or not last
            or (roll.players, roll.others) != (last.players, last.others)
        ):
            await self._announce(roll)
            self._announced, self._owes_roll = roll, False
        await self._show([self._roll(), *self._other_rolls()])
        self._changed()

    def _roll(self) -> Roll:
        named = self._foremost(set(filter(None, self.here())))
        listed = set(named)
        others = sum(sender.player not in listed for sender in self._audience.senders)
        return Roll(self._table, THIS_PROCESS, named, others, asks=not self._elsewhere)

    def _foremost(self, players: set[str]) -> list[str]:
        people = self._audience.people
        return sorted(players, key=lambda player: (player not in people, player))[:MOST_NAMED]

    def _other_rolls(self) -> list[Roll]:
        lately = time.monotonic() - ROLL_COUNTS_SECONDS
        self._elsewhere = {
            key: heard for key, heard in self._elsewhere.items() if heard[1] > lately
        }
        return [roll for roll, _ in self._elsewhere.values()]

    async def _show(self, rolls: list[Roll]) -> None:
        everyone = self._everyone = {player for roll in rolls for player in roll.players}
        foremost = self._foremost(everyone)
        await self._audience.learn_names(set(foremost))
        named = [frames.Present(p, Name(p)) for p in foremost if p in self._audience.persons]
        others = sum(roll.others for roll in rolls) + len(everyone) - len(named)
        self._shown = frames.Presence(named, others)
        frame = self._audience.encode(self._shown).decode()
        if frame != self._frame:
            self._frame, self._frame_number = frame, self._frame_number + 1
            self._audience.tell()

    def _frame_for(self, sender: Sender) -> str | None:
        if sender.presence_seen == self._frame_number:
            return None
        sender.presence_seen = self._frame_number
        if sender.reader.ordinary:
            return self._frame
        return self._audience.encode(self._shown, sender.reader).decode()
