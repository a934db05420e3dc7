"""One table's chat in one process."""

import asyncio
from collections import deque
from collections.abc import Callable
from uuid import UUID, uuid4

from django.conf import settings
from django.utils import timezone

from events.live import LiveLog
from events.step import Step
from games.rules.refusal import Refusal
from games.rules.table.state import Table
from games.tables.chat import messages
from games.tables.chat.messages import CODEC, NewMessage, Said
from games.tables.feeds.broadcast import Audience
from games.tables.feeds.sender import Sender
from games.tables.timeline import Timeline

# A socket that falls further behind than this misses messages, and finds them in the history.
KEPT = 100


class Chat:
    def __init__(self, table: UUID, log: LiveLog, timeline: Timeline, audience: Audience) -> None:
        self.stream = messages.stream_of(table)
        self.version = 0
        self._log = log
        self._story = timeline
        self._audience = audience
        self._turn = asyncio.Lock()
        self._following = False
        self._recent: deque[tuple[Step[Said], str]] = deque(maxlen=KEPT)
        audience.feeds.append(self._frame_for)

    async def say(self, player: str, new: NewMessage, vet: Callable[[Table], None]) -> Step[Said]:
        command_id = new.id or uuid4()
        async with self._turn:
            while not (step := await self._log.find(CODEC, self.stream, player, command_id)):
                await self._catch_up()
                if self.version >= settings.MESSAGES_AT_A_TABLE:
                    detail = f"A table's chat holds {settings.MESSAGES_AT_A_TABLE:,} messages."
                    raise Refusal("chat_full", detail)
                said = messages.decide(self._story.table, player, new, settings.CHAT_LENGTH)
                vet(self._story.table)
                at, version = timezone.now(), self.version + 1
                await self._log.append(
                    CODEC, Step(self.stream, version, player, command_id, at, [said])
                )
            await self._catch_up()
        await self._audience.learn_names({player})
        return step

    async def refresh(self, wanted: int | None = None) -> None:
        async with self._turn:
            if not self._following or (wanted or 0) > self.version:
                await self._catch_up()

    async def forget(self) -> None:
        """Sockets are being told to fetch the history again, so none needs what was kept."""
        async with self._turn:
            self._recent.clear()

    async def _catch_up(self) -> None:
        if not self._following:
            self.version = (await self._log.last_versions([self.stream]))[self.stream]
            self._following = True
        elif steps := await self._log.read(CODEC, self.stream, self.version):
            await self._audience.learn_names({step.actor for step in steps})
            for step in steps:
                self._recent.append((step, self._audience.encode(messages.shown(step)).decode()))
            self.version = steps[-1].version
            self._audience.tell()

    def _frame_for(self, sender: Sender) -> str | None:
        while (behind := min(self.version - sender.chat_seen, len(self._recent))) > 0:
            sender.chat_seen = self.version - behind + 1
            step, frame = self._recent[-behind]
            if messages.may_read(self._story.table, sender.player, sender.reader, step):
                if sender.reader.ordinary:
                    return frame
                return self._audience.encode(messages.shown(step), sender.reader).decode()
        return None
