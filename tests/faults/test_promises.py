import asyncio
import sys
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace
from uuid import UUID, uuid5

import psycopg
import pytest

from config.setup.postgres import Cluster
from games.rules.table.events import TimeRanOut
from tests.conftest import passable_folder
from tests.events.notes import waiting_for_a_lock
from tests.faults import injected_faults
from tests.faults.deadline_run import DeadlineRun
from tests.faults.fault_run import play_through
from tests.faults.gathering_run import GatheringRun
from tests.support import services
from tests.support.clients import sign_up
from tests.support.direct_log import DirectLog
from tests.support.gatherings import Gathered
from tests.support.servers import Server, wait_until

UNTHROTTLED = {"CRUMBTABLE_COMMANDS_PER_SECOND": 100_000}

ACKNOWLEDGES_EARLY = """
import asyncio
from config.command import main
from events.writer import Writer

commit, unwritten = Writer.append, set()

async def in_its_own_time(writer, row):
    await asyncio.sleep(0.2)
    await commit(writer, row)

async def append(writer, row):
    unwritten.add(asyncio.create_task(in_its_own_time(writer, row)))
    return True

Writer.append = append
main()
"""


async def endure(hints, rounds, **play):
    with ExitStack() as stack:
        cluster = Cluster(stack.enter_context(passable_folder()))
        url = stack.enter_context(cluster.running())
        redis = stack.enter_context(services.redis()) if hints == "redis" else None
        env = UNTHROTTLED | ({"REDIS_URL": redis.url} if redis else {})
        wire = injected_faults.Wire(url)
        faults = [
            injected_faults.drop_sockets,
            wire.lose_a_reply,
            injected_faults.kill_redis(redis) if redis else injected_faults.cut_listen(url),
            injected_faults.fail_writes(url),
            injected_faults.kill_a_worker,
            injected_faults.kill_postgres(cluster),
        ]
        async with wire.laid() as through_the_wire:
            workers = [Server(through_the_wire, **env) for _ in range(2)]
            try:
                await asyncio.gather(*(asyncio.to_thread(worker.start) for worker in workers))
                for worker in workers:
                    worker.database_url = url  # The test itself connects directly.
                run = await play_through(workers, faults * rounds, **play)
            finally:
                await asyncio.gather(*(asyncio.to_thread(worker.stop) for worker in workers))
        print(f"{len(faults) * rounds} faults, {run.moves} moves, {len(run.games)} games")
        print(f"{len(run.gathering.acknowledged)} commands of a gathering")
        assert run.broken_promises() == {}
        print(f"{run.deadlines.fired} slow deadlines fired, {run.deadlines.extended} were put back")
        assert run.deadlines.fired


async def test_every_promise_holds_through_each_kind_of_fault():
    await endure("postgres", 1, tables=4, moves_between=60, gathered=10)


@pytest.mark.long
@pytest.mark.parametrize("hints", ["postgres", "redis"])
async def test_and_through_over_100_faults_and_100000_moves_between_the_two(hints):
    await endure(hints, 9, tables=30, moves_between=1000, turns_in_a_game=100, gathered=28)


def test_killing_a_worker_in_the_middle_of_seating_seats_everyone_once(database, start_server):
    worker = start_server(database)
    party = Gathered(worker, 28)
    run, fourth = GatheringRun(party, [worker]), uuid5(UUID(party.id), "round 1 table 3")
    with psycopg.connect(database) as holder:
        holder.execute(
            'INSERT INTO tables_invitation ("table", code, public, attended_at)'
            " VALUES (%s, 'HELD', false, now())",
            [fourth],
        )
        party.command("start_round")
        wait_until(lambda: waiting_for_a_lock(database))
        worker.kill()
        holder.rollback()
    assert run.broken_promises() == {"someone was left out": 16}
    worker.start()
    assert party.view()["tables"] == [], "nobody is sent to a table until all are open"
    run.settle()
    assert run.broken_promises() == {}
    assert len(party.view()["tables"]) == 7


async def test_the_checker_catches_a_server_that_acknowledges_early(database, start_server):
    worker = start_server(
        database, command=(sys.executable, "-c", ACKNOWLEDGES_EARLY), **UNTHROTTLED
    )
    run = await play_through(
        [worker, worker], [injected_faults.kill_a_worker], tables=2, moves_between=60
    )
    found = run.broken_promises()
    assert {"an acknowledged move was lost", "something uncommitted was shown"} <= found.keys()


def test_the_checker_catches_a_deadline_that_is_missed_or_fired_early_or_twice(database):
    no_site = SimpleNamespace(database_url=database)
    run = DeadlineRun(no_site, sign_up(no_site, 2))
    run.tables = [run.add(0), run.add(1000)]
    for days in (0, 1):
        at = datetime.now(UTC) + timedelta(days=days)
        DirectLog(no_site, run.tables[1]).write(TimeRanOut((0,), counted=True), at=at)
    run.settle(datetime.now(UTC), seconds=0)
    assert run.broken_promises() == {
        "a deadline was missed": 1,
        "a deadline fired early": 1,
        "a deadline fired twice": 1,
    }
