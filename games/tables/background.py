"""Tasks that nobody waits for. Their errors are logged, and they are cancelled at a stop."""

import asyncio
import logging
from collections.abc import Coroutine
from contextvars import Context
from typing import Any

from django.db import OperationalError

from events.step import LogUnavailable

logger = logging.getLogger(__name__)

_running: set[asyncio.Task[Any]] = set()


def spawn(work: Coroutine[Any, Any, object]) -> asyncio.Task[Any]:
    """Start a task in a new context, since it may outlive the request that started it."""
    task = asyncio.create_task(work, context=Context())
    _running.add(task)
    task.add_done_callback(_finished)
    return task


async def cancel_all() -> None:
    for task in _running:
        task.cancel()
    await asyncio.gather(*_running, return_exceptions=True)


def _finished(task: asyncio.Task[Any]) -> None:
    _running.discard(task)
    error = None if task.cancelled() else task.exception()
    if isinstance(error, LogUnavailable | OperationalError):
        logger.warning("The database is away. The next heartbeat tries again.")
    elif error:
        logger.error("Background work failed", exc_info=error)
