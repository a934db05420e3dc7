"""The path of a move: decide on the cached state, append, commit, fold, send."""

import asyncio
import secrets
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any, Protocol
from uuid import UUID

import msgspec
from channels.db import database_sync_to_async
from django.conf import settings
from django.utils import timezone
from msgspec.structs import replace

from events.live import LiveLog
from events.step import DamagedStep, Step
from games.rules.contract import Event, Limits
from games.rules.refusal import Refusal
from games.rules.table.command_specs import Context
from games.rules.table.commands import SetChat, SetOptions, Start
from games.rules.table.decide import decide
from games.rules.table.events import HostChanged
from games.rules.table.state import fold
from games.tables.access.restrictions import Vet, blocked_by
from games.tables.audience import predicting
from games.tables.audience.feed import Audience, AudienceFeed
from games.tables.background import spawn
from games.tables.chat.stream import Chat, ChatFeed
from games.tables.feeds.broadcast import Broadcast, revise
from games.tables.feeds.name_cache import NameCache
from games.tables.feeds.presence import Headcount, Presence, PresenceFeed
from games.tables.feeds.recipient import Recipient
from games.tables.feeds.sender import Feed, Sender, Socket
from games.tables.feeds.updates import UpdateFeed, Updates
from games.tables.room import dictionaries, orm_commands, pack_choice
from games.tables.room.envelope import Envelope
from games.tables.storage import CODEC, stream_of
from games.tables.timeline import Timeline
from games.tables.viewing import SharedReplay, ViewingFeed

_prepare = database_sync_to_async(orm_commands.prepare, thread_sensitive=False)
_blocked_by = database_sync_to_async(blocked_by, thread_sensitive=False)
_commit_with_rows = database_sync_to_async(orm_commands.commit, thread_sensitive=False)


class Driver(Protocol):
    """Something that acts at a table without being asked, such as a clock or a bot."""

    def check(self) -> None:
        """Start any work that is due. Called after each step, arrival and heartbeat."""


class Room:
    """One table in one process. It is only a cache of the log, and may be behind it."""

    def __init__(self, table: UUID, log: LiveLog) -> None:
        self.id = table
        self.stream = stream_of(table)
        self.timeline = Timeline()
        self.names = NameCache(table, self.timeline, log)
        self.broadcast = Broadcast(self.names)
        self.updates = Updates(self.timeline, self.names)
        self.chat = Chat(table, log, self.timeline, self.names, self.broadcast)
        self.presence = Presence(
            table, self.names, self.broadcast, self._publish, on_change=self.check_drivers
        )
        self.audience = Audience(table, log, self.timeline, self.names, self.broadcast)
        self.shared_replay = SharedReplay(
            table, log, self.timeline, self.names, self.presence, self.broadcast
        )
        self.drivers: Sequence[Driver] = ()
        self._log = log
        self._lock = asyncio.Lock()
        self._writing = 0

    @property
    def version(self) -> int:
        """The latest version that this room has, or the one that it is writing."""
        return max(self.timeline.version, self._writing)

    @property
    def attended(self) -> bool:
        """Whether a seated player is present in this process, or anyone is if only bots play.

        The drivers' clocks and bots run only while this is so.
        """
        players = {sitter.player for sitter in self.timeline.table.sitters if not sitter.bot}
        here = self.presence.in_this_process()
        return bool(here & players if players else here)

    async def connect(self, socket: Socket, recipient: Recipient, since: int | None) -> Sender:
        """Start sending to a socket. The order of the feeds here is the order of its frames."""
        await self.chat.catch_up()
        await self.shared_replay.catch_up()
        feeds: tuple[Feed, ...] = (
            UpdateFeed(self.updates, recipient, since),
            ChatFeed(self.chat, recipient),
            PresenceFeed(self.presence, recipient),
            AudienceFeed(self.audience, recipient),
            ViewingFeed(self.shared_replay, recipient),
        )
        sender = Sender(socket, recipient, feeds)
        self.broadcast.add(sender)
        self.presence.recount_soon()
        return sender

    def disconnect(self, sender: Sender) -> None:
        self.broadcast.remove(sender)
        self.presence.note_closed_socket(sender.recipient.player)

    async def submit(self, actor: str, envelope: Envelope, vet: Vet | None = None) -> int:
        """The version of the command's step, once it is committed, however often it is sent."""
        async with self._lock:
            while not (version := self.timeline.version_of(actor, envelope.id)):
                try:
                    if vet:
                        vet.speaker(self.timeline.table)
                    step = await self._decide(actor, envelope)
                    if vet:
                        vet.words(self.timeline.table)
                except Refusal:
                    if await self._read_new_steps():
                        continue
                    raise
                if await self._write(step):
                    self.timeline.add([step])
                    self._moved_on()
                else:
                    await self._read_new_steps()
            return version

    async def predict(self, player: str, message: dict[str, Any]) -> UUID:
        """Stores a spectator's prediction. It takes no lock, so that no move waits for it."""
        table = self.timeline.table
        id = await predicting.predict(self._log, self.id, table, player, message)
        if self.timeline.table.questions != table.questions:  # Judging may have passed it by.
            self.audience.forget()
            self.audience.check()
        return id

    async def catch_up(self, wanted: int | None = None) -> None:
        """Read what other processes have added, unless the `wanted` version is here already."""
        async with self._lock:
            if wanted is None or wanted > self.timeline.version:
                await self._read_new_steps()

    async def reload(self) -> None:
        """Read the whole table from the log again, because text in it has changed."""
        async with self._lock:
            with suppress(DamagedStep):
                fresh = Timeline()
                await self._read_into(fresh)
                self.timeline.replace_with(fresh)
        await self.resend()

    async def resend(self) -> None:
        """Send every socket the table again, because names or text in it have changed."""
        await self.chat.forget()
        self.updates.forget()
        self.audience.forget()
        self.presence.encode_again()
        revise(self.broadcast.senders)
        self.presence.recount_soon()
        self.check_drivers()

    def check_drivers(self) -> None:
        if self.timeline.version:
            self.audience.check()
            for driver in self.drivers:
                driver.check()

    async def _decide(self, actor: str, envelope: Envelope) -> Step[Event]:
        table, command = self.timeline.table, envelope.command
        context = Context(actor, timezone.now(), _new_seed, _limits(), envelope.window)
        if table.language:
            loading = dictionaries.loading(table.language)
            if command.typed_fields and not loading.done():
                await asyncio.shield(asyncio.wrap_future(loading))
        if isinstance(command, orm_commands.COMMANDS_THAT_READ_ROWS):
            context = await _prepare(self.id, table, command, context)
        elif isinstance(command, SetOptions) and actor == table.host:
            pack = await pack_choice.for_open_table(command.options.get("pack"), table)
            context = replace(context, pack=pack)
        events = decide(table, command, context)
        if HostChanged in map(type, events):
            # Many commands can change the host, but few do, so only then are blocks looked up.
            blocked = frozenset(await _blocked_by(table.people))
            events = decide(table, command, replace(context, unwelcome=blocked))
        if table.status == "open" and isinstance(command, SetOptions | SetChat | Start):
            await pack_choice.check_words(fold(table, events))
        return Step(self.stream, self.timeline.version + 1, actor, envelope.id, context.now, events)

    async def _write(self, step: Step[Event]) -> bool:
        # The notification of this step often arrives before the reply to its commit. Counting the
        # step in `version` meanwhile keeps that notification from starting a needless read.
        self._writing = step.version
        try:
            await self.names.learn_from(step.events)
            if orm_commands.EVENTS_THAT_WRITE_ROWS.isdisjoint(map(type, step.events)):
                return await self._log.append(CODEC, step)
            return await _commit_with_rows(self.timeline.table, step)
        finally:
            self._writing = 0

    async def _read_new_steps(self) -> bool:
        before = self.timeline.version
        await self._read_into(self.timeline)
        if moved := self.timeline.version > before:
            self._moved_on()
        return moved

    async def _read_into(self, timeline: Timeline) -> None:
        async for steps in self._log.pages(CODEC, self.stream, timeline.version):
            await self.names.learn_from(event for step in steps for event in step.events)
            timeline.add(steps)

    def _moved_on(self) -> None:
        self.broadcast.flush()
        self.check_drivers()
        if self.names.marks_have_changed():
            spawn(self.resend())

    async def _publish(self, headcount: Headcount) -> None:
        await self._log.signal(self.stream, msgspec.json.encode(headcount).decode())


def _new_seed() -> str:
    return secrets.token_hex(32)


@cache
def _limits() -> Limits:
    return Limits(
        settings.CLUE_LENGTH, settings.GUESS_LENGTH, settings.NAME_LENGTH, settings.STEPS_IN_A_GAME
    )
