"""Runs jobs in this process: a procrastinate worker for each queue, all in one thread."""

import asyncio
import atexit
import logging
from collections.abc import Coroutine, Iterator
from contextlib import ExitStack, contextmanager, suppress
from threading import Thread
from typing import Any, LiteralString, NoReturn

from django.conf import settings
from procrastinate import App, PsycopgConnector
from procrastinate.contrib.django import app as django_app

from events import connect
from games.jobs import upkeep
from games.jobs.queues import QUEUES, Queue

logger = logging.getLogger(__name__)

# The workers poll, because LISTEN would take a connection each and hears nothing behind PgBouncer.
POLL_SECONDS = 1
RESTART_SECONDS = 2
# On stopping, a job has this long to finish before it is put back in its queue.
FINISH_SECONDS = 2
# The process then waits no longer for the database. `upkeep` finds any job that this leaves behind.
STOP_SECONDS = FINISH_SECONDS + 1


_started: ExitStack | None = None


def start() -> None:
    """Starts running jobs, unless this process has done so already."""
    global _started
    if _started is None:
        _started = ExitStack()
        _started.enter_context(running())
        atexit.register(stop)


def stop() -> None:
    if _started:
        _started.close()


@contextmanager
def running() -> Iterator[None]:
    django_app.perform_import_paths()  # type: ignore[no-untyped-call]
    loop = asyncio.SelectorEventLoop()  # psycopg cannot use the default loop of Windows.
    work = loop.create_task(_keep_working())

    def run() -> None:
        with suppress(asyncio.CancelledError):
            loop.run_until_complete(work)

    thread = Thread(target=run, name="jobs", daemon=True)
    thread.start()
    try:
        yield
    finally:
        loop.call_soon_threadsafe(work.cancel)
        thread.join(STOP_SECONDS)
        if not thread.is_alive():
            loop.close()


class Connector(PsycopgConnector):
    """One connection, which all the queues share."""

    def __init__(self) -> None:
        super().__init__(
            conninfo=settings.DATABASE_URL,
            kwargs=connect.options(),
            name="jobs",
            min_size=1,
            max_size=1,
            timeout=5,
            reconnect_timeout=3,
        )
        self._errors: asyncio.Queue[Exception] = asyncio.Queue()

    async def execute_query_async(self, query: LiteralString, **arguments: Any) -> None:
        try:
            await super().execute_query_async(query, **arguments)
        except Exception as error:
            self._errors.put_nowait(error)
            raise

    async def raise_first_error(self) -> NoReturn:
        """A worker that fails to store a heartbeat or a job's outcome may carry on regardless.

        It would then pass for dead, or keep that job for good, so it has to be started afresh.
        """
        raise await self._errors.get()


async def _keep_working() -> NoReturn:
    reported = False
    while True:
        try:
            # A pool would log every failure to connect, for as long as an outage lasts.
            async with await connect.connect(settings.DATABASE_URL) as probe:
                await probe.execute(upkeep.REQUEUE_ABANDONED)
            reported = False
            await _work()
        except Exception:
            if not reported:
                logger.warning("Jobs are waiting until the database works again", exc_info=True)
            reported = True
        await asyncio.sleep(RESTART_SECONDS)


async def _work() -> None:
    # Django's app keeps its own connector, with which requests queue jobs in their transactions.
    connector = Connector()
    app = App(connector=connector)
    app.tasks = django_app.tasks
    try:
        await connector.open_async()
        await _until_one_ends(
            connector.raise_first_error(),
            upkeep.repeat(app),
            upkeep.release_alarms(app),
            *(_serve(app, queue) for queue in QUEUES),
        )
    finally:
        await connector.close_async()


async def _until_one_ends(*parts: Coroutine[Any, Any, None]) -> None:
    """A TaskGroup would not do, because a worker whose side task has failed ends with no error."""
    tasks = [asyncio.create_task(part) for part in parts]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _serve(app: App, queue: Queue) -> None:
    await app.run_worker_async(
        queues=[queue.name],
        concurrency=queue.at_once,
        listen_notify=False,
        fetch_job_polling_interval=POLL_SECONDS,
        shutdown_graceful_timeout=FINISH_SECONDS,
        delete_jobs="successful",
        install_signal_handlers=False,
        update_heartbeat_interval=upkeep.HEARTBEAT_SECONDS,
        stalled_worker_timeout=upkeep.DEAD_SECONDS,
    )
