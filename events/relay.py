"""With Redis, hints go through Channels' layer, and only to the processes that asked for them."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any, NoReturn

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.conf import settings
from redis import RedisError

logger = logging.getLogger(__name__)

PUBLISH_TIMEOUT_SECONDS = 1
RETRY_SECONDS = 0.5
_REDIS_FAILURES = (RedisError, OSError, TimeoutError)


def in_use() -> bool:
    return bool(settings.REDIS_URL)


async def publish(stream: str, **hint: object) -> None:
    """A hint that is lost is made up for at the next heartbeat, so a failure is no error."""
    try:
        async with asyncio.timeout(PUBLISH_TIMEOUT_SECONDS):
            await _layer().group_send(_group(stream), {"stream": stream, **hint})
    except _REDIS_FAILURES as error:
        logger.info("A hint was not sent: %s", type(error).__name__)


def publish_from_a_thread(stream: str, version: int) -> None:
    async_to_sync(publish)(stream, version=version)


class Subscriptions:
    """One channel for the whole process, in a group for each stream that it holds."""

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
        """As `follower.follow`. `subscribed` gets streams whose earlier hints went unheard."""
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
            except _REDIS_FAILURES:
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
            except _REDIS_FAILURES:
                await asyncio.sleep(RETRY_SECONDS)


def _layer() -> Any:
    return get_channel_layer()


def _group(stream: str) -> str:
    return stream.replace(":", ".")
