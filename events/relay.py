"""Sends hints of new steps through Redis, by way of Channels' layer, when `REDIS_URL` is set.

Postgres's notifications go to every process, but these go only to a stream's subscribers.
"""

import asyncio
import logging
from collections.abc import Callable
from typing import Any, NoReturn

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.conf import settings

logger = logging.getLogger(__name__)

PUBLISH_TIMEOUT_SECONDS = 1
RETRY_SECONDS = 0.5


def in_use() -> bool:
    return bool(settings.REDIS_URL)


async def publish(stream: str, **hint: object) -> None:
    """Sends a hint to a stream's subscribers.

    A failure is only logged, because each process also checks the log at every heartbeat.
    """
    try:
        async with asyncio.timeout(PUBLISH_TIMEOUT_SECONDS):
            await _layer().group_send(_group(stream), {"stream": stream, **hint})
    except _redis_failures() as error:
        logger.info("A hint was not sent: %s", type(error).__name__)


def publish_from_a_thread(stream: str, version: int) -> None:
    async_to_sync(publish)(stream, version=version)


class Subscriptions:
    """The streams that this process follows. It has one channel, which joins each one's group."""

    def __init__(self) -> None:
        self._wanted: set[str] = set()
        self._joined: set[str] = set()
        self._changed = asyncio.Event()

    def add(self, *streams: str) -> None:
        self._wanted.update(streams)
        self._changed.set()

    def discard(self, *streams: str) -> None:
        self._wanted.difference_update(streams)
        self._changed.set()

    async def follow(
        self,
        *,
        moved: Callable[[str, int], None],
        heard: Callable[[str], None],
        subscribed: Callable[[set[str]], None],
    ) -> NoReturn:
        """Calls `moved` and `heard` as `events.follower.follow` does.

        `subscribed` receives the streams whose groups have just been joined. Their earlier hints
        were missed, so the caller should check the log for them.
        """
        channel = await self._new_channel()
        syncing = asyncio.create_task(self._sync_groups(channel, subscribed))
        try:
            while True:
                hint = await _layer().receive(channel)
                try:
                    if "signal" in hint:
                        heard(hint["signal"])
                    else:
                        moved(hint["stream"], hint["version"])
                except Exception:
                    logger.exception("A hint from Redis was not handled")
        finally:
            syncing.cancel()

    async def _new_channel(self) -> str:
        while True:
            try:
                return str(await _layer().new_channel())
            except _redis_failures():
                await asyncio.sleep(RETRY_SECONDS)

    async def _sync_groups(self, channel: str, subscribed: Callable[[set[str]], None]) -> NoReturn:
        while True:
            self._changed.clear()
            try:
                new = self._wanted - self._joined
                for stream in new:
                    await _layer().group_add(_group(stream), channel)
                self._joined |= new
                subscribed(new)
                for stream in self._joined - self._wanted:
                    self._joined.remove(stream)
                    await _layer().group_discard(_group(stream), channel)
                await self._changed.wait()
            except _redis_failures():
                await asyncio.sleep(RETRY_SECONDS)


def _redis_failures() -> tuple[type[Exception], ...]:
    from redis import RedisError  # It is slow to import, and most sites do not use it.

    return RedisError, OSError, TimeoutError


def _layer() -> Any:
    return get_channel_layer()


def _group(stream: str) -> str:
    return stream.replace(":", ".")
