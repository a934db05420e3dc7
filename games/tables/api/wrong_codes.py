"""Keeps a table's code from being found by trying many."""

from django.conf import settings
from django.core.cache import cache
from rest_framework.request import Request

from games.players.models import Player
from games.sentences import sentence
from games.web.problems import Problem

SECONDS = 600
# Everyone in a classroom may mistype a code, from one address.
PLAYERS_AT_AN_ADDRESS = 10


class WrongCodes:
    def __init__(self, request: Request, player: Player | None) -> None:
        allowed = settings.WRONG_CODES
        self._allowed = {f"codes:{request.META['REMOTE_ADDR']}": allowed * PLAYERS_AT_AN_ADDRESS}
        if player:
            self._allowed[f"codes:{player.pk}"] = allowed
        self._tried = cache.get_many(self._allowed)

    def check(self) -> None:
        if any(tried >= self._allowed[key] for key, tried in self._tried.items()):
            detail = sentence("Too many wrong codes. Try again in ten minutes.")
            raise Problem(429, "too_many_codes", detail, retry_after=SECONDS)

    def count(self) -> None:
        cache.set_many({key: self._tried.get(key, 0) + 1 for key in self._allowed}, SECONDS)
