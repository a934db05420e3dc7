"""Listens for Postgres's notifications that a step was committed, by this or any other process."""

import asyncio
import logging
from collections.abc import Callable
from typing import NoReturn

import psycopg

from events import sql
from events.connect import connect

logger = logging.getLogger(__name__)

RETRY_SECONDS = 0.5


async def follow(
    url: str,
    *,
    moved: Callable[[str, int], None],
    listening: Callable[[], None],
    heard: Callable[[str], None] = lambda _: None,
) -> NoReturn:
    """Calls `moved(stream, version)` for each committed step, and reconnects after any failure.

    A notification is only a hint, and is lost if nobody is listening. So `listening()` is called
    each time that listening starts, and the caller should then check the log for steps that it
    missed. `heard` receives each message that was sent with `LiveLog.signal`.
    """
    while True:
        try:
            async with await connect(url) as connection:
                await connection.execute(f"LISTEN {sql.CHANNEL}; LISTEN {sql.SIGNALS}")
                listening()
                async for notification in connection.notifies():
                    if notification.channel == sql.SIGNALS:
                        heard(notification.payload)
                        continue
                    words = notification.payload.split()
                    for stream, version in zip(words[::2], words[1::2], strict=True):
                        moved(stream, int(version))
        except psycopg.OperationalError as error:
            logger.info("Not listening to the log: %s", type(error).__name__)
        except Exception:
            logger.exception("A hint from the log was not handled")
        await asyncio.sleep(RETRY_SECONDS)
