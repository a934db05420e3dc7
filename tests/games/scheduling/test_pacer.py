import asyncio
from types import SimpleNamespace

import pytest

from games.scheduling import pacer


async def test_a_burst_goes_in_groups_and_a_lone_caller_does_not_wait(monkeypatch):
    clock, waits = SimpleNamespace(monotonic=lambda: now), []

    async def sleep(seconds):
        waits.append(seconds)

    monkeypatch.setattr(pacer, "time", clock)
    monkeypatch.setattr(pacer, "asyncio", SimpleNamespace(sleep=sleep))
    paced, now = pacer.Pacer(at_a_time=2, seconds=0.5), 100
    await asyncio.gather(*(paced.wait() for _ in range(5)))
    now = 102
    await paced.wait()
    assert waits == pytest.approx([0.5, 0.5, 1])
