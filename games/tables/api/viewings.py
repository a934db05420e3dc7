"""The routes with which one person leads a table through its replay."""

from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.views import APIView

from games.players.callers import caller, logged_in, named
from games.tables.access import visits
from games.tables.live.from_threads import on_the_loop
from games.tables.live.runtime import Runtime
from games.tables.viewing import Showing
from games.web.bodies import no_content, optional_body
from games.web.schema import describe


class ViewingView(APIView):
    @describe("show_replay", takes=Showing, gives=None, status=204)
    def put(self, request: Request, id: UUID) -> HttpResponse:
        """Shows everyone at an ended table a moment of its replay, in a `viewing` frame.

        Anyone who played or hosted can begin, or take over from a leader who has gone.
        """
        visit = visits.admitted(id, caller(request))
        player = named(logged_in(request))
        return _show(id, visit, str(player.pk), optional_body(request, Showing))

    @describe("stop_showing_replay", gives=None, status=204)
    def delete(self, request: Request, id: UUID) -> HttpResponse:
        """For the leader: takes everyone back to the table."""
        visit = visits.admitted(id, caller(request))
        return _show(id, visit, str(logged_in(request).pk), None)


def _show(id: UUID, visit: visits.Visit, player: str, showing: Showing | None) -> HttpResponse:
    async def show(runtime: Runtime) -> None:
        runtime.command_throttle.spend(player)
        async with runtime.rooms.enter(id, visit.version) as room:
            room.presence.note_request(player)
            await room.shared_replay.show(player, showing)

    on_the_loop(show)
    return no_content()
