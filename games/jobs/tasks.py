"""Makes a plain function into a task, whose `defer` queues a job in the current transaction."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from functools import partial, wraps
from threading import Thread
from typing import ParamSpec

from django.db import connection
from procrastinate.contrib.django import app
from procrastinate.tasks import Task

from games.jobs.queues import Queue
from games.jobs.retries import GrowingWaits

P = ParamSpec("P")


def task(name: str, queue: Queue) -> Callable[[Callable[P, None]], Task[P, Awaitable[None], P]]:
    """Stored jobs hold the task's name and the names of its arguments, so neither may change.

    The function's module must be listed in PROCRASTINATE_IMPORT_PATHS.
    """

    def register(function: Callable[P, None]) -> Task[P, Awaitable[None], P]:
        @wraps(function)
        async def run(*args: P.args, **kwargs: P.kwargs) -> None:
            await _in_a_thread(partial(function, *args, **kwargs))

        return app.task(name=name, queue=queue.name, retry=GrowingWaits())(run)

    return register


async def _in_a_thread(work: Callable[[], None]) -> None:
    """Procrastinate would use an executor's thread, and Python waits for those before it exits."""
    outcome: Future[None] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            try:
                work()
            finally:
                connection.close()
        except Exception as error:
            outcome.set_exception(error)
        else:
            outcome.set_result(None)

    Thread(target=run, name="job", daemon=True).start()
    await asyncio.wrap_future(outcome)
