"""The routes with which spectators play along."""

from typing import Any
from uuid import UUID

from django.http import HttpResponse
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.views import APIView

from games.players.callers import caller, named
from games.players.models import Player
from games.tables.access import visits
from games.tables.audience.feed import AudienceResults
from games.tables.live.from_threads import on_the_loop
from games.tables.live.runtime import Runtime
from games.tables.models import Prediction
from games.web import bodies
from games.web.bodies import decode, raw_body, reply
from games.web.problems import not_logged_in
from games.web.schema import describe


class Predicted(Struct, frozen=True):
    """The prediction is stored. It is judged when the table learns the answer."""

    id: UUID


class Predictions(Struct, frozen=True):
    results: AudienceResults
    waiting: dict[str, dict[str, Any]]
    """My answers that have yet to be judged, by the id of their question."""


class PredictionsView(APIView):
    @describe("predictions", gives=Predictions)
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """How the audience has done, and my own predictions."""
        player = caller(request)
        visit = visits.admitted(id, player)
        mine = Prediction.objects.filter(table=id, judged_at=None)
        waiting = {p.question: p.answer for p in mine.filter(player=player.pk)} if player else {}

        async def read(runtime: Runtime) -> bytes:
            async with runtime.rooms.enter(id, visit.version) as room:
                await room.audience.catch_up()
                asked = {question.id for question in room.timeline.table.questions}
                still = {question: waiting[question] for question in waiting.keys() & asked}
                results = room.audience.seen_by(visit.reader.id)
                return room.names.encode(Predictions(results, still), visit.reader)

        return reply(on_the_loop(read))

    @describe("predict", takes="Prediction", gives=Predicted, status=201)
    def post(self, request: Request, id: UUID) -> HttpResponse:
        """For a spectator: answers one or more of the view's `questions`. It is no step."""
        player, raw = caller(request), raw_body(request)
        return reply(on_the_loop(lambda runtime: predict(runtime, id, player, raw)), 201)


async def predict(runtime: Runtime, id: UUID, player: Player | None, raw: bytes) -> bytes:
    visit = (await visits.look_up(runtime.log, id, player)).must_be_admitted()
    if player is None:
        raise not_logged_in()
    spectator, message = str(named(player).pk), decode(raw, dict[str, Any])
    runtime.command_throttle.spend(spectator)
    async with runtime.rooms.enter(id, visit.version) as room:
        return bodies.encode(Predicted(await room.predict(spectator, message)))
