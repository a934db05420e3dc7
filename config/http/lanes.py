"""Sorts requests into lanes by what they cost, so that slow ones queue only behind their own kind.

docs/architecture.md explains the lanes. A new route that can be slow needs a line in `ROUTES`.
"""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from functools import partial

from config.http import wsgi_call
from config.http.wsgi_call import Reply
from games.scheduling import slow_work
from games.scheduling.fair_queue import Caller, FairQueue

# A page waits 20 seconds for an answer, so it is told before it gives up.
PATIENCE_SECONDS = 15


class Lane:
    def __init__(self, name: str, *, at_once: int, for_each: int, slow_work: bool = False) -> None:
        """With `slow_work`, a request is answered in another process, which has no rooms."""
        self.name = name
        self.slow_work = slow_work
        self._queue = FairQueue(at_once=at_once, for_each=for_each, patience=PATIENCE_SECONDS)
        self._threads = ThreadPoolExecutor(at_once, name)

    def submit(self, caller: Caller, environ: dict[str, str], body: bytes) -> asyncio.Future[Reply]:
        return self._queue.submit(caller, partial(self._start, environ, body))

    def _start(self, environ: dict[str, str], body: bytes) -> asyncio.Future[Reply]:
        if self.slow_work:
            return slow_work.start(wsgi_call.answer, environ, body)
        # Each request gets a new context, so that none inherits an earlier one's language.
        working = self._threads.submit(Context().run, wsgi_call.answer, environ, body)
        return asyncio.wrap_future(working)


ORDINARY = Lane("ordinary", at_once=8, for_each=2)
PASSWORDS = Lane("passwords", at_once=2, for_each=2)
PROVIDERS = Lane("providers", at_once=4, for_each=1)
AUDIENCE = Lane("audience", at_once=2, for_each=1)
LONG_READS = Lane("long-reads", at_once=2, for_each=1, slow_work=True)
UPLOADS = Lane("uploads", at_once=2, for_each=1, slow_work=True)
MONITORING = Lane("monitoring", at_once=2, for_each=1)
PAGES = Lane("pages", at_once=2, for_each=2)

# Each pattern is matched with the whole of "METHOD /path", and the first that matches counts.
ROUTES = {
    r"\w+ /(healthz|metrics)": MONITORING,
    r"\w+ /(?!(admin|api|auth)/).*": PAGES,
    r"\w+ /(auth/providers/.*|api/v1/(provider-logins|site/providers/.*))": PROVIDERS,
    r"POST /(auth/.*|admin/login/|api/v1/me/account)": PASSWORDS,
    r"(PUT /api/v1/me/child-mode|DELETE /api/v1/me|GET /api/v1/sign-up/challenge)": PASSWORDS,
    r"(POST|PUT) /api/v1/(replays|packs.*|site/logo)": UPLOADS,
    r"(GET|HEAD) /api/v1/tables/[^/]+/(replay|insight|export)": LONG_READS,
    r"\w+ /api/v1/tables/[^/]+/predictions": AUDIENCE,
    r"PUT /api/v1/tables/[^/]+/replay-link": PASSWORDS,
    r"(GET|HEAD) /api/v1/(shared-games/.*|gatherings/[^/]+/(results|phrases)\.csv)": LONG_READS,
    r"(GET|HEAD) /api/v1/(schema|me/export|packs/.*|moderation/(search|tables/.*))": LONG_READS,
    r"(GET|HEAD) /api/v1/moderation/reports/[^/]+/pack": LONG_READS,
}
_ROUTES = [(re.compile(pattern, re.DOTALL), lane) for pattern, lane in ROUTES.items()]


def lane_for(method: str, path: str) -> Lane:
    request = f"{method} {path}"
    return next((lane for pattern, lane in _ROUTES if pattern.fullmatch(request)), ORDINARY)
