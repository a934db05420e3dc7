"""Stands in for a websocket, so that a test can read its frames and make it slow."""

import asyncio
import json


class RecordingSocket:
    def __init__(self):
        self.writes = []
        self.blocked = asyncio.Event()
        self._writable = asyncio.Event()
        self._writable.set()
        self._written = asyncio.Event()

    @property
    def frames(self):
        return [frame for write in self.writes for frame in write]

    def of_type(self, type):
        return [frame for frame in map(json.loads, self.frames) if frame["type"] == type]

    async def until(self, condition):
        async with asyncio.timeout(30):
            while not condition():
                self._written.clear()
                await self._written.wait()

    def stall(self):
        self._writable.clear()

    def resume(self):
        self._writable.set()

    def send_at_once(self, texts):
        if self._writable.is_set():
            self.writes.append(texts)
            self._written.set()
        return self._writable.is_set()

    async def send(self, text):
        while not self.send_at_once([text]):
            self.blocked.set()
            await self._writable.wait()
