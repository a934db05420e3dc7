import asyncio
from collections import Counter

import psycopg
import pytest

from events.live import LiveLog
from events.step import LogUnavailable
from games.rules.text import Text
from tests.events.notes import (
    CODEC,
    Counted,
    Said,
    append_on,
    cut_connections,
    query,
    step,
    waiting_for_a_lock,
)
from tests.support.servers import wait_until


def all_at_once(live, steps):
    return asyncio.gather(*(live.append(CODEC, one) for one in steps), return_exceptions=True)


def sizes_of_commits(url):
    commits = query(url, "SELECT xmin::text FROM events_step ORDER BY position")
    return list(Counter(commits).values())


async def blocked_append(url, live, one_step):
    """Starts an append, and returns its task once it is waiting in Postgres for the log's lock."""
    appending = asyncio.create_task(live.append(CODEC, one_step))
    await asyncio.to_thread(wait_until, lambda: waiting_for_a_lock(url))
    return appending


async def test_what_queues_during_one_commit_shares_the_next(database, live):
    with psycopg.connect(database) as other:
        append_on(other, step("other", 1))
        first = await blocked_append(database, live, step("first", 1))
        queued = all_at_once(live, [step(f"table {n}", 1) for n in range(30)])
        await asyncio.sleep(0)
        assert not first.done(), "acknowledged before its commit"
    assert await first
    assert await queued == [True] * 30
    assert sizes_of_commits(database) == [1, 1, 30]


@pytest.mark.parametrize("name_length", [42, 200])
async def test_a_long_queue_is_split_so_that_each_notification_fits(database, live, name_length):
    steps = [step(f"{n:0{name_length}}", 20_000) for n in range(400)]
    assert await all_at_once(live, steps) == [True] * 400
    assert 1 < len(sizes_of_commits(database)) < 40


async def test_each_step_of_a_batch_keeps_its_own_text(live):
    def said(n):
        return Said(Text(f"first {n}", "ada")), Said(Text(f"second {n}", "bob"))

    await all_at_once(live, [step(f"table {n}", 1, *said(n)) for n in range(5)])
    for n in range(5):
        assert [read.events for read in await live.read(CODEC, f"table {n}")] == [said(n)]


async def test_a_conflict_fails_no_other_step_in_its_batch(database, live):
    await live.append(CODEC, step("b", 1))
    assert await all_at_once(live, [step(name, 1) for name in "abc"]) == [True, False, True]
    assert sizes_of_commits(database) == [1, 2]


async def test_of_two_steps_for_one_version_the_first_wins_whole(live):
    rivals = [step("a", 1, Said(Text(name, name)), actor=name) for name in ("ada", "bob")]
    assert await all_at_once(live, rivals) == [True, False]
    assert [read.events for read in await live.read(CODEC, "a")] == [rivals[0].events]


@pytest.mark.parametrize("bad", ["nul \0", "slash and nul \\\0", "half \ud83c"])
@pytest.mark.parametrize("author", ["ada", None])
async def test_text_that_postgres_cannot_store_fails_no_other_step(live, bad, author):
    steps = [step("a", 1), step("b", 1, Said(Text(bad, author))), step("c", 1)]
    before, failure, after = await all_at_once(live, steps)
    assert (before, after) == (True, True)
    assert isinstance(failure, ValueError)
    assert await live.last_versions("abc") == {"a": 1, "b": 0, "c": 1}


async def test_a_cancelled_append_fails_no_other_step(database, live):
    with psycopg.connect(database) as other:
        append_on(other, step("other", 1))
        impatient = await blocked_append(database, live, step("a", 1))
        patient = asyncio.create_task(live.append(CODEC, step("b", 1)))
        impatient.cancel()
    assert await patient


async def test_writing_and_reading_go_on_after_every_connection_is_killed(database, live):
    await live.append(CODEC, step("a", 1))
    await asyncio.gather(*(live.read(CODEC, "a") for _ in range(8)))
    assert cut_connections(database) >= 2
    assert await live.append(CODEC, step("a", 2))
    assert [read.version for read in await live.read(CODEC, "a")] == [1, 2]


async def test_a_connection_killed_in_mid_commit_stores_the_step_once(database, live):
    await live.append(CODEC, step("a", 1))
    with psycopg.connect(database) as other:
        append_on(other, step("other", 1))
        other.execute("SELECT 1")
        appending = await blocked_append(database, live, step("a", 2))
        assert cut_connections(database, "%INSERT INTO events_step%") == 1
    assert await appending
    assert [read.events for read in await live.read(CODEC, "a")] == [(Counted(1),), (Counted(2),)]


async def test_an_absent_database_is_an_error_for_all_and_writing_resumes(cluster, database, live):
    await live.append(CODEC, step("a", 1))
    allow = f"ALTER DATABASE {database.rpartition('/')[2]} ALLOW_CONNECTIONS "
    cut_connections(database)
    with psycopg.connect(cluster.url("postgres"), autocommit=True) as admin:
        admin.execute(allow + "false")
        failures = await all_at_once(live, [step("a", 2), step("b", 1)])
        admin.execute(allow + "true")
    assert list(map(type, failures)) == [LogUnavailable] * 2
    assert await live.append(CODEC, step("a", 2))


async def test_commits_are_synced_even_where_the_default_is_not_to(database):
    with psycopg.connect(database, autocommit=True) as admin:
        admin.execute(f"ALTER DATABASE {admin.info.dbname} SET synchronous_commit = off")
        admin.execute(
            "ALTER TABLE events_step ADD synced text DEFAULT current_setting('synchronous_commit')"
        )
    live = LiveLog(database)
    await live.append(CODEC, step("a", 1))
    await live.close()
    assert query(database, "SHOW synchronous_commit") == [("off",)]
    assert query(database, "SELECT synced FROM events_step") == [("on",)]
