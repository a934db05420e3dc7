"""The ASGI application for HTTP. It queues each request, and waits only while that is of use."""

import asyncio
from typing import Any

import msgspec
from django.utils import translation

from config.http import MOST_BODY_BYTES, lanes, token_commands
from config.http.wsgi_call import Reply, environ_of
from games.jobs import worker
from games.scheduling.fair_queue import Caller
from games.tables import metrics
from games.tables.expected_errors import EXPECTED, as_problem
from games.tables.live import runtime
from games.web import scopes
from games.web.problems import ProblemDetails


async def application(scope: Any, receive: Any, send: Any) -> None:
    # `serve` has started both already, but another ASGI server has not.
    runtime.current()
    worker.start()
    body = await _read_body(receive)
    if body is None:
        return
    try:
        reply = await _answer(scope, body, receive)
    except EXPECTED as error:
        with translation.override(scopes.language(scope)):
            response = as_problem(error).response()
        reply = Reply(response.status_code, list(response.items()), response.content)
    if reply:
        headers = [
            (name.encode(), value.strip().encode("latin-1")) for name, value in reply.headers
        ]
        await send({"type": "http.response.start", "status": reply.status, "headers": headers})
        await send({"type": "http.response.body", "body": reply.body})


async def _read_body(receive: Any) -> bytes | None:
    """Gives None if the client has gone."""
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        if len(body) < MOST_BODY_BYTES:
            body += message.get("body", b"")
        if not message.get("more_body"):
            return bytes(body)
    return None


async def _answer(scope: Any, body: bytes, receive: Any) -> Reply | None:
    """Gives None if the client has gone."""
    caller, health = Caller(scopes.address(scope), scopes.login(scope)), runtime.current().health
    if command := token_commands.submit(scope, caller, body):
        health.fail_if_unanswered(command)
        if reply := await command:
            return reply
    environ = environ_of(scope, body)
    lane = lanes.lane_for(scope["method"], environ["PATH_INFO"])
    if lane is lanes.MONITORING:
        environ["HTTP_HOST"] = "localhost"  # A monitor may call the site by any name or address.
    answering = lane.submit(caller, environ, body)
    if lane is not lanes.PAGES:  # The page needs no database, and can tell people of an outage.
        health.fail_if_unanswered(answering)
    reply = await _unless_gone(answering, receive)
    if reply and lane.slow_work and ("Content-Type", "application/problem+json") in reply.headers:
        metrics.REFUSALS.labels(msgspec.json.decode(reply.body, type=ProblemDetails).code).inc()
    return reply


async def _unless_gone(answering: asyncio.Future[Reply], receive: Any) -> Reply | None:
    """If the client leaves, its request is dropped, unless it has started."""
    gone = asyncio.ensure_future(receive())
    gone.add_done_callback(lambda _: answering.cancel())
    try:
        return await answering
    except asyncio.CancelledError:
        if gone.done():
            return None
        raise
    finally:
        gone.cancel()
