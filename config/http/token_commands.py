"""Answers a program's REST command or prediction on the event loop, as a socket's is answered.

Passing through Django's thread costs several times what the move does. Django's own view of the
route still answers every other caller, and the two share the function in `_ROUTES`.
"""

import asyncio
import re
from collections.abc import Callable
from functools import lru_cache
from io import BytesIO
from typing import Any
from uuid import UUID

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.core.handlers.wsgi import WSGIRequest
from django.http import HttpResponse
from django.urls.converters import UUIDConverter
from django.utils import translation
from django.utils.module_loading import import_string

from config.http.lanes import PATIENCE_SECONDS
from config.http.wsgi_call import Reply
from games.players import tokens
from games.players.callers import member, not_banned, seen_long_ago
from games.players.languages import language_of
from games.scheduling.fair_queue import Caller, FairQueue
from games.tables.access import player_lookups
from games.tables.api import predictions, table_replies
from games.tables.expected_errors import EXPECTED, as_problem
from games.tables.live import runtime
from games.web import scopes
from games.web.bodies import reply

_PATH = re.compile(f"/api/v1/tables/({UUIDConverter.regex})/(commands|predictions)")
# Each route's function, its status and its queue. An audience is taken a few at a time.
_ROUTES = {
    "commands": (
        table_replies.command,
        200,
        FairQueue(at_once=256, for_each=4, patience=PATIENCE_SECONDS),
    ),
    "predictions": (
        predictions.predict,
        201,
        FairQueue(at_once=4, for_each=1, patience=PATIENCE_SECONDS),
    ),
}


def submit(scope: Any, caller: Caller, body: bytes) -> asyncio.Future[Reply | None] | None:
    """Gives None, now or as the result, if the request is one for Django to answer."""
    path = _PATH.fullmatch(scope["path"])
    digest = path and tokens.digest_in(scopes.header(scope, b"authorization"))
    if not (path and digest and scope["method"] == "POST"):
        return None
    asked_for, host = scopes.language(scope), scopes.header(scope, b"host")
    if (headers := _headers(scope.get("scheme", "http"), host, asked_for)) is None:
        return None

    route, status, queue = _ROUTES[path[2]]

    async def answer() -> Reply | None:
        language = asked_for
        try:
            live = await runtime.ready()
            player = await player_lookups.by_token(live.log, digest)
            language = language_of(player, asked_for)
            member(not_banned(player), live.invalidator.site)
            if seen_long_ago(player):
                return None  # Django's view notes the time.
            translation.activate(language)  # This lasts only as long as the request's task.
            response = reply(await route(live, UUID(path[1]), player, body), status)
        except EXPECTED as error:
            with translation.override(language):
                response = as_problem(error).response()
        about = {"Content-Language": language, "Content-Length": str(len(response.content))}
        sent = headers | dict(response.items()) | about
        return Reply(response.status_code, list(sent.items()), response.content)

    return queue.submit(caller, lambda: asyncio.create_task(answer()))


@lru_cache(maxsize=64)
def _headers(scheme: str, host: str, language: str) -> dict[str, str] | None:
    """The headers that the middleware gives a reply, or None if it would not let the request in."""
    respond: Callable[[Any], HttpResponse] = lambda _: HttpResponse(status=204)  # noqa: E731
    for name in reversed(settings.MIDDLEWARE):
        respond = import_string(name)(respond)
    environ = {
        "HTTP_ACCEPT_LANGUAGE": language,
        "HTTP_HOST": host,
        "PATH_INFO": "/api/v1/tables",
        "REQUEST_METHOD": "POST",
        "wsgi.input": BytesIO(),
        "wsgi.url_scheme": scheme,
    }
    try:
        with translation.override(language):
            response = respond(WSGIRequest(environ))
    except DisallowedHost:
        return None
    return {**response.headers, "Allow": "POST, OPTIONS"} if response.status_code == 204 else None
