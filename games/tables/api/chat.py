"""The routes that read and write a table's chat."""

from typing import Annotated, Literal
from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import get_language
from msgspec import Meta, Struct, field
from rest_framework.request import Request
from rest_framework.views import APIView

from events.step import Step
from games.players.callers import caller, logged_in, named
from games.rules.table.state import Table
from games.tables.access import restrictions, visits
from games.tables.chat import messages
from games.tables.chat.messages import Message, NewMessage, Said
from games.tables.live.from_threads import on_the_loop
from games.tables.live.runtime import Runtime
from games.web.bodies import body, query, reply
from games.web.pagination import Page, link
from games.web.schema import describe

PAGE_SIZE = 500


class ChatQuery(Struct, frozen=True):
    after: Annotated[int, Meta(ge=0, lt=2**31)] = 0
    perspective: Literal["me", "public"] = field(name="as", default="me")


class ChatView(APIView):
    @describe("read_chat", query=ChatQuery, gives=Page[Message])
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """The messages that I may read, oldest first."""
        player, asked = caller(request), query(request.query_params.dict(), ChatQuery)

        async def read(runtime: Runtime) -> bytes:
            visit = (await visits.look_up(runtime.log, id, player)).must_be_admitted()
            reader = visit.reader
            viewer = reader.id if asked.perspective == "me" else None
            async with runtime.rooms.enter(id, visit.version) as room:
                mine: list[Step[Said]] = []
                async for steps in runtime.log.pages(messages.CODEC, room.chat.stream, asked.after):
                    table = room.timeline.table
                    mine += (s for s in steps if messages.may_read(table, viewer, reader, s))
                    if len(mine) > PAGE_SIZE:
                        break
                page = mine[:PAGE_SIZE]
                more = link(request, "after", page[-1].version) if len(mine) > len(page) else None
                await room.names.learn({step.actor for step in page})
                shown = [messages.shown(step) for step in page]
                return room.names.encode(Page(shown, more), reader)

        return reply(on_the_loop(read))

    @describe("say", takes=NewMessage, gives=Message, status=201)
    def post(self, request: Request, id: UUID) -> HttpResponse:
        """Says something, on a channel that my view's `chat` lets me write to."""
        visit = visits.admitted(id, caller(request))
        player, new = named(logged_in(request)), body(request, NewMessage)
        speaker, reader, language = str(player.pk), visit.reader, get_language()

        async def say(runtime: Runtime) -> bytes:
            runtime.chat_throttle.spend(speaker)

            def vet(table: Table) -> None:
                restrictions.check_speech(
                    reader, table, new.text, runtime.invalidator.site.words, language
                )

            async with runtime.rooms.enter(id, visit.version) as room:
                said = await room.chat.say(speaker, new, vet)
                return room.names.encode(messages.shown(said), reader)

        return reply(on_the_loop(say), 201)
