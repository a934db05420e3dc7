"""Who is at a table just now. Processes tell each other, and it is never stored."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from uuid import UUID, uuid4

from msgspec import Struct

from games.rules.text import Name
from games.tables import frames
from games.tables.access.text_filter import Reader
from games.tables.background import spawn
from games.tables.feeds.broadcast import Broadcast
from games.tables.feeds.name_cache import NameCache
from games.tables.feeds.recipient import Recipient

THIS_PROCESS = uuid4()
REQUEST_COUNTS_SECONDS = 30
HEADCOUNT_COUNTS_SECONDS = 25
DELAY_SECONDS = 0.2
# Each change costs a frame to every socket, so a larger crowd is told of changes less often.
DELAY_SECONDS_PER_SOCKET = 0.005
# Likewise when many tables change at once, as after a restart.
DELAY_SECONDS_PER_TABLE = 0.05
LONGEST_DELAY_FOR_TABLES = 3
MOST_NAMED = 40


class Headcount(Struct, frozen=True, tag_field="signal", tag="headcount"):
    """Who one process has at one table. If it `asks`, the other processes answer with theirs."""

    table: UUID
    process: UUID
    players: list[str]
    others: int
    asks: bool


class Presence:
    _recounts_pending = 0
    """In the whole process."""

    def __init__(
        self,
        table: UUID,
        names: NameCache,
        broadcast: Broadcast,
        publish: Callable[[Headcount], Awaitable[None]],
        on_change: Callable[[], None],
    ) -> None:
        self.version = 0
        """Goes up each time that the frame changes."""
        self._table = table
        self._names = names
        self._broadcast = broadcast
        self._publish = publish
        self._on_change = on_change
        self._requested_at: dict[str | None, float] = {}
        self._elsewhere: dict[UUID, tuple[Headcount, float]] = {}
        self._published: Headcount | None = None
        self._must_publish = False
        self._recount_pending = False
        self._everyone: set[str] = set()
        self._shown = frames.Presence([], 0)
        self._ordinary_frame = ""

    def in_this_process(self) -> set[str | None]:
        """Those with a socket or a recent REST request. None stands for anyone anonymous."""
        lately = time.monotonic() - REQUEST_COUNTS_SECONDS
        callers = {player for player, at in self._requested_at.items() if at > lately}
        return callers | {sender.recipient.player for sender in self._broadcast.senders}

    def has(self, player: str) -> bool:
        """Whether the player was here, in any process, at the last count."""
        return player in self._everyone

    def frame(self, reader: Reader) -> str:
        if reader.ordinary:
            return self._ordinary_frame
        return self._names.encode(self._shown, reader).decode()

    def encode_again(self) -> None:
        """Names have changed, and the old ones must not be sent while a recount is pending."""
        if self.version:
            self._ordinary_frame = self._names.encode(self._shown).decode()

    def note_request(self, player: str | None) -> None:
        known = player if player in self._names.participants else None
        last = self._requested_at.get(known)
        self._requested_at[known] = now = time.monotonic()
        if last is None or now - last > REQUEST_COUNTS_SECONDS:
            self.recount_soon()

    def note_closed_socket(self, player: str | None) -> None:
        """The player's page has closed, so its recent requests no longer count either."""
        self._requested_at.pop(player, None)
        self.recount_soon()

    def note_headcount(self, headcount: Headcount) -> None:
        if headcount.process != THIS_PROCESS:
            self._must_publish |= headcount.asks
            self._elsewhere[headcount.process] = (headcount, time.monotonic())
            self.recount_soon()

    def renew(self) -> None:
        """Headcounts expire unless they are renewed, so that a dead process's people disappear."""
        if self._elsewhere or self._requested_at:
            self._must_publish |= bool(self._elsewhere and self.in_this_process())
            self.recount_soon()

    def recount_soon(self) -> None:
        if not self._recount_pending:
            self._recount_pending = True
            spawn(self._recount())

    async def _recount(self) -> None:
        for_sockets = len(self._broadcast.senders) * DELAY_SECONDS_PER_SOCKET
        for_tables = Presence._recounts_pending * DELAY_SECONDS_PER_TABLE
        Presence._recounts_pending += 1
        try:
            await asyncio.sleep(
                DELAY_SECONDS + for_sockets + min(for_tables, LONGEST_DELAY_FOR_TABLES)
            )
        finally:
            Presence._recounts_pending -= 1
            self._recount_pending = False
        lately = time.monotonic() - REQUEST_COUNTS_SECONDS
        self._requested_at = {who: at for who, at in self._requested_at.items() if at > lately}
        own, last = self._own_headcount(), self._published
        changed = not last or (own.players, own.others) != (last.players, last.others)
        if changed or self._must_publish:
            await self._publish(own)
            self._published, self._must_publish = own, False
        await self._show([self._own_headcount(), *self._other_headcounts()])
        self._on_change()

    def _own_headcount(self) -> Headcount:
        named = self._to_name(set(filter(None, self.in_this_process())))
        listed = set(named)
        others = sum(sender.recipient.player not in listed for sender in self._broadcast.senders)
        return Headcount(self._table, THIS_PROCESS, named, others, asks=not self._elsewhere)

    def _other_headcounts(self) -> list[Headcount]:
        lately = time.monotonic() - HEADCOUNT_COUNTS_SECONDS
        self._elsewhere = {
            process: heard for process, heard in self._elsewhere.items() if heard[1] > lately
        }
        return [headcount for headcount, _ in self._elsewhere.values()]

    def _to_name(self, players: set[str]) -> list[str]:
        """The people to list in a frame, up to its limit, with participants first."""
        participants = self._names.participants
        return sorted(players, key=lambda player: (player not in participants, player))[:MOST_NAMED]

    async def _show(self, headcounts: list[Headcount]) -> None:
        everyone = self._everyone = {player for each in headcounts for player in each.players}
        to_name = self._to_name(everyone)
        await self._names.learn(set(to_name))
        named = [frames.Present(p, Name(p)) for p in to_name if p in self._names.known]
        others = sum(each.others for each in headcounts) + len(everyone) - len(named)
        self._shown = frames.Presence(named, others)
        frame = self._names.encode(self._shown).decode()
        if frame != self._ordinary_frame:
            self._ordinary_frame, self.version = frame, self.version + 1
            self._broadcast.flush()


class PresenceFeed:
    """A socket gets only the latest count, however many it has missed."""

    __slots__ = ("_presence", "_recipient", "_sent_version")

    def __init__(self, presence: Presence, recipient: Recipient) -> None:
        self._presence = presence
        self._recipient = recipient
        self._sent_version = 0

    def next_frame(self) -> str | None:
        if self._sent_version == self._presence.version:
            return None
        self._sent_version = self._presence.version
        return self._presence.frame(self._recipient.reader)

    def repeat(self) -> None:
        self._sent_version = 0
