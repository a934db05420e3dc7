"""Who is calling a route."""

from rest_framework.request import Request

from games.players.models import Player
from games.web.problems import not_logged_in


def caller(request: Request) -> Player | None:
    return request.user if isinstance(request.user, Player) else None


def logged_in(request: Request) -> Player:
    if player := caller(request):
        return player
    raise not_logged_in()
