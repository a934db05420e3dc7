import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psycopg
import pytest

from events import log, sql
from events.follower import follow
from events.live import LiveLog
from tests.events.notes import (
    CODEC,
    Counted,
    append_on,
    cut_connections,
    query,
    step,
    waiting_for_a_lock,
)
from tests.support.servers import wait_until

LISTENING = "listening"


class Reader:
    """Reads only above the highest position that it has seen, as projections do."""

    def __init__(self):
        self.position, self.seen = 0, []

    def read_on(self):
        until = log.last_position()
        steps = log.read_matching(CODEC, [Counted], after=self.position, until=until, limit=1000)
        self.seen += [(read.stream, read.version) for read in steps]
        self.position = until


def seen_when_a_later_writer_would_commit_first(url, statement):
    reader = Reader()
    with (
        ThreadPoolExecutor() as threads,
        psycopg.connect(url, autocommit=True) as quick,
        psycopg.connect(url) as slow,
    ):
        append_on(slow, step("slow", 1), statement)
        overtaking = threads.submit(append_on, quick, step("quick", 1), statement)
        wait_until(lambda: overtaking.done() or waiting_for_a_lock(url))
        reader.read_on()
        slow.commit()
        overtaking.result()
    reader.read_on()
    return reader.seen


def test_a_reader_misses_nothing_behind_a_slow_commit(database):
    seen = seen_when_a_later_writer_would_commit_first(database, sql.APPEND)
    assert seen == [("slow", 1), ("quick", 1)]


def test_without_the_lock_a_reader_misses_a_slow_commit(database):
    unlocked = sql.APPEND.replace("pg_advisory_xact_lock", "abs")
    assert seen_when_a_later_writer_would_commit_first(database, unlocked) == [("quick", 1)]
    assert len(log.read(CODEC, "slow")) == 1


def test_a_reader_misses_nothing_among_many_writers(database):
    async def write(stream):
        live = LiveLog(database)
        for version in range(1, 41):
            assert await live.append(CODEC, step(stream, version))
        await live.close()

    reader = Reader()
    with ThreadPoolExecutor(4) as threads:
        writers = [threads.submit(asyncio.run, write(stream)) for stream in "abcd"]
        while not all(writer.done() for writer in writers):
            reader.read_on()
    reader.read_on()
    assert sorted(reader.seen) == [(stream, n) for stream in "abcd" for n in range(1, 41)]


@pytest.fixture
async def heard(database):
    """Starts a follower, and provides a function that waits for the next thing that it reports."""
    reports = asyncio.Queue()
    following = asyncio.create_task(
        follow(
            database,
            moved=lambda *hint: reports.put_nowait(hint),
            listening=lambda: reports.put_nowait(LISTENING),
        )
    )

    def next_report():
        return asyncio.wait_for(reports.get(), 30)

    assert await next_report() == LISTENING
    yield next_report
    following.cancel()
    with suppress(asyncio.CancelledError):
        await following


async def test_a_follower_hears_of_each_step_in_a_batch_but_not_of_a_refused_one(live, heard):
    await asyncio.gather(*(live.append(CODEC, step(stream, 1)) for stream in "ab"))
    assert {await heard(), await heard()} == {("a", 1), ("b", 1)}
    assert not await live.append(CODEC, step("a", 1))
    await live.append(CODEC, step("a", 2))
    assert await heard() == ("a", 2)


async def test_a_follower_hears_nothing_before_the_commit(database, live, heard):
    with psycopg.connect(database) as other:
        append_on(other, step("undone", 1))
        other.rollback()
    await live.append(CODEC, step("a", 1))
    assert await heard() == ("a", 1)


async def test_a_follower_that_is_cut_off_listens_again_and_says_so(database, live, heard):
    assert cut_connections(database, "LISTEN%") == 1
    assert await heard() == LISTENING
    await live.append(CODEC, step("a", 1))
    assert await heard() == ("a", 1)


async def test_a_follower_carries_on_after_a_malformed_notification(database, live, heard):
    query(database, "SELECT pg_notify(%s, 'is anyone there')", sql.CHANNEL)
    assert await heard() == LISTENING
    await live.append(CODEC, step("a", 1))
    assert await heard() == ("a", 1)
