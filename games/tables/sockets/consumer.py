import asyncio
from contextlib import AsyncExitStack, suppress
from typing import Annotated, Any, Literal
from urllib.parse import parse_qsl

import msgspec
from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.utils import timezone, translation
from msgspec import Meta, Struct, field

from games.tables.access.text_filter import Reader
from games.tables.expected_errors import EXPECTED, as_problem
from games.tables.feeds.sender import Sender
from games.tables.frames import Accepted, Closing, Frame, Heartbeat, Refused
from games.tables.live import runtime
from games.tables.room.envelope import read_envelope
from games.tables.room.room import Room
from games.tables.sockets import handshake
from games.web.bodies import decode, query
from games.web.problems import Problem, not_logged_in

LONGEST_ID = len("urn:uuid:00000000-0000-0000-0000-000000000000")


class SocketQuery(Struct, frozen=True):
    since: Annotated[int, Meta(ge=0)] | None = None
    perspective: Literal["me", "public"] = field(name="as", default="me")


class TableConsumer(AsyncWebsocketConsumer):
    room: Room
    sender: Sender | None = None
    closing = False
    busy: asyncio.Future[None] | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """As Channels' own, less a channel a socket, and a task and a thread hop a message."""
        self.scope, self.base_send = scope, send
        async with AsyncExitStack() as self.on_leaving:
            with suppress(StopConsumer):
                while message := await receive():
                    await getattr(self, get_handler_name(message))(message)

    def send_at_once(self, texts: list[str], /) -> bool:
        """Our daphne offers this. Under another server, every frame takes the usual way."""
        send: Any = self.scope.get("send_at_once")
        return bool(send and send(texts))

    async def connect(self) -> None:
        if not handshake.comes_from_this_site(self.scope):
            await self.close()
            return
        await self.accept()
        try:
            await self._enter()
        except EXPECTED as error:
            await self.close_over(as_problem(error))

    async def _enter(self) -> None:
        asked = query(dict(parse_qsl(self.scope["query_string"].decode())), SocketQuery)
        table = self.scope["url_route"]["kwargs"]["table"]
        site = await runtime.ready()
        address = (self.scope.get("client") or [""])[0]
        self.on_leaving.enter_context(site.connections.entered(self, address))
        bulletin = site.invalidator.version
        reader = await handshake.admit(self.scope, table)
        room = await self.on_leaving.enter_async_context(site.rooms.enter(table))
        await room.chat.refresh()

        player = reader.id if asked.perspective == "me" else None
        self.room, self.sender = room, room.audience.admit(self, reader, player, asked.since)
        self.sender.chat_seen = room.chat.version
        self.on_leaving.callback(room.presence.left, player)
        self.on_leaving.callback(room.audience.dismiss, self.sender)
        room.presence.stir()
        room.review()
        # So that a page can show a deadline truly from the first, whatever its own clock says.
        await self._say(Heartbeat(self.room.timeline.version, timezone.now()))
        # A bulletin that was read while they were on their way in has passed this socket by.
        if site.invalidator.version != bulletin or site.invalidator.reading:
            await self.identify_again()

    async def identify_again(self) -> None:
        if not (sender := self.sender):
            return
        try:
            reader = await handshake.admit(self.scope, self.room.id, as_before=sender.account)
        except EXPECTED as error:
            await self.close_over(as_problem(error))
            return
        if reader != sender.reader and self.sender:
            sender.reader = reader
            self.room.audience.revise([sender])

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.sender is None or runtime.current().connections.closed:
            return
        self.sender.held = True
        self.busy = asyncio.get_running_loop().create_future()
        try:
            await self._obey(self.sender.reader, bytes_data or (text_data or "").encode())
        finally:
            self.busy.set_result(None)
            self.busy = None

    async def see_out(self, problem: Problem) -> None:
        if self.busy:
            await asyncio.shield(self.busy)
        await self.close_over(problem)

    async def _obey(self, reader: Reader, raw: bytes) -> None:
        sent_id = None
        try:
            message = decode(raw, dict[str, Any])
            sent_id = _echo(message.get("id"))
            if reader.id is None:
                raise not_logged_in()
            site = runtime.current()
            site.commands.spend(reader.id)
            envelope = read_envelope(self.room.timeline.table.game, message)
            await self._say(Accepted(str(sent_id), await site.submit(self.room, reader, envelope)))
        except EXPECTED as error:
            problem = as_problem(error)
            if problem.status < 500:
                await self._say(Refused(sent_id, *self._explain(problem)))
            else:
                # Not a refusal, which would promise that nothing changed.
                await self.close_over(problem)

    async def _say(self, frame: Frame) -> None:
        text = msgspec.json.encode(frame).decode()
        await (self.sender.say(text) if self.sender else self.send(text))

    async def close_over(self, problem: Problem) -> None:
        """daphne drops a close reason, so it goes first as a frame."""
        if self.closing:
            return
        self.closing, self.sender = True, None
        await self.on_leaving.aclose()
        await self._say(Closing(*self._explain(problem)))
        await self.close(4000 + problem.status)

    def _explain(self, problem: Problem) -> tuple[str, str, dict[str, Any]]:
        with translation.override(handshake.language(self.scope)):
            details = problem.details
        return details.code, details.detail, details.params


def _echo(sent_id: object) -> str | None:
    return sent_id if isinstance(sent_id, str) and len(sent_id) <= LONGEST_ID else None
