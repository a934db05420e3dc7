"""What every websocket does: it admits the client, takes its commands and answers each one."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from functools import partial
from typing import Annotated, Any, Literal
from urllib.parse import parse_qsl
from uuid import UUID

import msgspec
from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.utils import timezone, translation
from msgspec import Meta, Struct, field

from games.players.languages import language_of
from games.players.models import Kind, Player
from games.rules.table.command_specs import No
from games.scheduling.fair_queue import Caller
from games.tables.access.text_filter import Reader
from games.tables.access.visits import Visit
from games.tables.expected_errors import EXPECTED, as_problem
from games.tables.feeds.broadcast import revise
from games.tables.feeds.recipient import Recipient
from games.tables.feeds.sender import Sender
from games.tables.frames import Accepted, Availability, Closing, Frame, Heartbeat, Refused
from games.tables.live import runtime
from games.tables.sockets import handshake
from games.web import scopes
from games.web.bodies import decode, query
from games.web.problems import Problem, not_logged_in

LONGEST_ID = len("urn:uuid:00000000-0000-0000-0000-000000000000")


class SocketQuery(Struct, frozen=True):
    since: Annotated[int, Meta(ge=0)] | None = None
    perspective: Literal["me", "public"] = field(name="as", default="me")


class Consumer(AsyncWebsocketConsumer, ABC):
    kind: str
    """The name of the id in its address. Each kind of socket has its own limit by address."""
    removed: No
    """What someone is told who is sent away while they are connected."""
    sender: Sender | None = None
    closing = False
    language = ""
    """The language that the player has chosen, if any."""
    named = False
    """Whether the client is a guest or an account."""
    send_at_once: Callable[[list[str]], bool]
    answering: asyncio.Future[None] | None = None
    """Set while a command is being handled, and done once it has been answered."""

    @abstractmethod
    async def visit(self, live: runtime.Runtime, player: Player | None) -> Visit:
        """Refuses a player who may not be here."""

    @abstractmethod
    async def enter(
        self, live: runtime.Runtime, visit: Visit, recipient: Recipient, since: int | None
    ) -> int:
        """Sets `sender`, arranges what `on_leaving` undoes, and gives the stream's version."""

    @abstractmethod
    async def submit(self, live: runtime.Runtime, reader: Reader, message: dict[str, Any]) -> int:
        """Gives the version to acknowledge a command with."""

    @property
    def id(self) -> UUID:
        id: UUID = self.scope["url_route"]["kwargs"][self.kind]
        return id

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Overrides Channels' dispatch loop, which opens a channel for each socket and hops to a
        thread for each message. We need neither.
        """
        self.scope, self.base_send = scope, send
        # Only our own daphne offers this. Under another server, every frame goes by `send`.
        self.send_at_once = scope.get("send_at_once", lambda _: False)
        async with AsyncExitStack() as self.on_leaving:
            with suppress(StopConsumer):
                while message := await receive():
                    if message["type"] == "websocket.receive":
                        await self.receive(message.get("text"), message.get("bytes"))
                    else:
                        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        if not handshake.comes_from_this_site(self.scope):
            await self.close()
            return
        await self.accept()
        try:
            await runtime.current().health.unless_silent(self._enter())
        except EXPECTED as error:
            await self.close_with(as_problem(error))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.sender is None or runtime.current().connections.closed:
            return
        self.sender.hold()
        self.answering = asyncio.get_running_loop().create_future()
        try:
            raw = bytes_data or (text_data or "").encode()
            await self._handle_command(self.sender.recipient.reader, raw)
        finally:
            self.answering.set_result(None)
            self.answering = None

    async def websocket_disconnect(self, message: Any) -> None:
        """Channels' own would hop to a thread, to close ORM connections that we never opened."""
        raise StopConsumer

    async def identify_again(self) -> None:
        """Check the login once more, and close the socket if it no longer holds."""
        if not (sender := self.sender):
            return
        live, recipient = runtime.current(), sender.recipient
        player = recipient.reader.id
        admit = partial(self._admit, live, as_before=player)
        try:
            visit = await live.connections.rechecks.submit(
                Caller(str(player)), lambda: asyncio.create_task(admit())
            )
        except EXPECTED as error:
            problem = as_problem(error)
            # They were here a moment ago, so there is nothing to hide by saying that it is gone.
            await self.close_with(Problem(403, *self.removed) if problem.status == 404 else problem)
            return
        if visit.reader != recipient.reader and self.sender:
            recipient.reader = visit.reader
            revise([sender])

    async def close_with(self, problem: Problem) -> None:
        """daphne drops the reason from a close frame, so a `closing` frame gives it first."""
        if self.closing:
            return
        self.closing, self.sender = True, None
        await self.on_leaving.aclose()
        await self._send_frame(Closing(*self._explain(problem)))
        await self.close(4000 + problem.status)

    async def answer_and_close(self, problem: Problem) -> None:
        """As `close_with`, once any command that is being handled has been answered."""
        if self.answering:
            await asyncio.shield(self.answering)
        await self.close_with(problem)

    async def _admit(self, live: runtime.Runtime, as_before: str | None = None) -> Visit:
        if player := await handshake.identify(live, self.scope):
            self.language, self.named = language_of(player, ""), player.kind != Kind.SCREEN
        handshake.check(live, player, as_before)
        return await self.visit(live, player)

    async def _enter(self) -> None:
        asked = query(dict(parse_qsl(self.scope["query_string"].decode())), SocketQuery)
        live, address = await runtime.ready(), f"{self.kind} {scopes.address(self.scope)}"
        self.on_leaving.enter_context(live.connections.track(self, address))
        site_version = live.invalidator.version
        visit = await self._admit(live)
        recipient = Recipient(visit.reader, visit.reader.id if asked.perspective == "me" else None)
        version = await self.enter(live, visit, recipient, asked.since)
        if self.sender and not live.health.available:
            self.sender.send_last(msgspec.json.encode(Availability(False)).decode())
        # An early heartbeat gives the page the server's time, which it needs to show a deadline.
        await self._send_frame(Heartbeat(version, timezone.now()))
        # A site event that was handled while this socket was connecting may have missed it.
        if live.invalidator.begun != site_version:
            await self.identify_again()

    async def _handle_command(self, reader: Reader, raw: bytes) -> None:
        sent_id = None
        try:
            message = decode(raw, dict[str, Any])
            sent_id = _id_to_echo(message.get("id"))
            if reader.id is None:
                raise not_logged_in()
            live = runtime.current()
            live.command_throttle.spend(reader.id)
            version = await self.submit(live, reader, message)
            await self._send_frame(Accepted(str(sent_id), version))
        except EXPECTED as error:
            problem = as_problem(error)
            if problem.status < 500:
                await self._send_frame(Refused(sent_id, *self._explain(problem)))
            else:
                # The command may have been stored, and `refused` would promise that it was not.
                await self.close_with(problem)

    async def _send_frame(self, frame: Frame) -> None:
        text = msgspec.json.encode(frame).decode()
        await (self.sender.send_and_wait(text) if self.sender else self.send(text))

    def _explain(self, problem: Problem) -> tuple[str, str, dict[str, Any]]:
        with translation.override(self.language or scopes.language(self.scope)):
            details = problem.details
        return details.code, details.detail, details.params


def _id_to_echo(sent_id: object) -> str | None:
    return sent_id if isinstance(sent_id, str) and len(sent_id) <= LONGEST_ID else None
