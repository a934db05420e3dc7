from typing import Literal
from uuid import UUID

from django.http import HttpResponse
from msgspec import Struct, convert
from rest_framework.decorators import api_view
from rest_framework.request import Request

from games.players.callers import logged_in
from games.players.models import Player
from games.web.bodies import reply
from games.web.schema import describe


class Me(Struct, frozen=True):
    """A `screen` has given no name yet, and can only watch."""

    id: UUID
    name: str
    kind: Literal["account", "guest", "screen"]
    role: Literal["player", "moderator", "administrator"]
    email: str


def about(player: Player) -> Me:
    columns = {field: getattr(player, field) for field in Me.__struct_fields__}
    return convert({**columns, "kind": str(player.kind), "role": str(player.role)}, Me)


@describe("me", gives=Me)
@api_view(["GET"])
def me(request: Request) -> HttpResponse:
    """Whoever is calling."""
    return reply(about(logged_in(request)))
