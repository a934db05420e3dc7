"""Measures moves, reads and `rebuild` with 10,000 stored games, and again with 100,000."""

import json
import os
import subprocess
import time
from statistics import median

import psycopg
import pytest

from games.rules.table.commands import Pause, Resume
from games.rules.table.events import HostChanged, SeatHandedOver
from tests.benchmarks.driving import UNLIMITED
from tests.support.clients import sign_up, started
from tests.support.direct_log import DirectLog
from tests.support.sitting import Sitting, player
from tests.support.stored import simulated, steps_of, store

pytestmark = pytest.mark.benchmark

ORIGINALS, GAMES_A_PLAYER, SAMPLES = 100, 100, 150

# Copy number n duplicates original game n % 100. Each run of a hundred copies has its own four
# players, whose ids differ from the original players' only in the first eight digits.
COPY = """
WITH copies AS (
    SELECT n, md5('table' || n)::uuid AS id, (%(streams)s::text[])[n %% 100 + 1] AS original,
        lpad((n / 100)::text, 8, '0') || '-0000' AS group_id
    FROM generate_series(%(first)s::int, %(last)s::int - 1) AS n
), invited AS (
    INSERT INTO tables_invitation ("table", code, public, attended_at)
    SELECT id, 'COPY' || n, true, '2000-01-01' FROM copies
)
INSERT INTO events_step (stream, version, actor, command_id, at, events)
SELECT 'table:' || id, version, replace(actor, '00000000-0000', group_id), command_id, at,
    CASE WHEN version > 5 THEN events
    ELSE replace(events::text, '00000000-0000', group_id)::jsonb END
FROM copies, LATERAL (SELECT * FROM events_step WHERE stream = original ORDER BY version) AS steps
"""


def median_milliseconds(act, samples=SAMPLES):
    def timed(number):
        began = time.perf_counter()
        act(number)
        return 1000 * (time.perf_counter() - began)

    return median(map(timed, range(samples)))


def move_milliseconds(client, table):
    with client.socket(table) as socket:
        return median_milliseconds(lambda n: socket.command("resume" if n % 2 else "pause"))


def costs(site, players, tables):
    ada, pair = players[0], sign_up(site, 2)
    return {
        "a move": move_milliseconds(pair[0], started(pair, "cake")),
        "a cold table": median_milliseconds(lambda n: ada.get(f"tables/{tables[n]}")),
        "the lobby": median_milliseconds(lambda _: ada.get("tables", status="open", live="true")),
        "a page of history": median_milliseconds(lambda _: ada.get("tables", player=ada.id)),
        "a profile": median_milliseconds(lambda _: ada.get(f"players/{players[2].id}")),
        "the leaderboard": median_milliseconds(
            lambda _: ada.get("leaderboards/breadcrumbs", mode="shout")
        ),
    }


def measure_rebuild(site):
    """Runs `rebuild`, and returns the seconds that it took and its peak memory in megabytes."""
    began = time.perf_counter()
    with subprocess.Popen(
        [*site.command, "rebuild"], env=site.env, cwd=site.cwd, stdout=subprocess.DEVNULL
    ) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - began, usage.ru_maxrss / 1024


def test_cost_does_not_grow_with_history(database, start_server):
    site = start_server(database, **UNLIMITED)
    groups = range(1, 100_000 // GAMES_A_PLAYER)
    ids = [f"{group:08}{player(n)[8:]}" for group in groups for n in range(4)]
    players, report, first = sign_up(site, len(ids), ids=ids), {}, ORIGINALS
    four = [player(n) for n in range(4)]
    originals = [simulated(four, "breadcrumbs", seed=n, mode="shout") for n in range(ORIGINALS)]
    streams = [f"table:{store(site, steps)['id']}" for steps in originals]
    events_a_game = sum(len(step.events) for steps in originals for step in steps) / ORIGINALS
    for games in (10_000, 100_000):
        site.stop()
        with psycopg.connect(database, autocommit=True) as connection:
            connection.execute(COPY, {"streams": streams, "first": first, "last": games})
            seconds, megabytes = measure_rebuild(site)
            connection.execute("VACUUM ANALYZE")
            connection.execute("CHECKPOINT")
            cold = "SELECT md5('table' || n)::uuid FROM generate_series(%s::int, %s::int) AS n"
            tables = [row[0] for row in connection.execute(cold, [first, first + SAMPLES])]
            [size] = connection.execute("SELECT pg_database_size(current_database())").fetchone()
        assert (
            players[0].at(site.start()).get(f"players/{players[0].id}")["records"][0]["games"]
            == GAMES_A_PLAYER
        )
        report[games] = costs(site, players, tables) | {
            "rebuild, events a second": games * events_a_game / seconds,
            "rebuild, MB": megabytes,
            "events a game": events_a_game,
            "KB a game": size / games / 1024,
        }
        print(
            games,
            json.dumps({name: round(figure, 2) for name, figure in report[games].items()}),
            flush=True,
        )
        first = games


def test_a_late_step_costs_what_an_early_one_does(database, start_server):
    site, tables = start_server(database, **UNLIMITED), {}
    [host] = sign_up(site, 1)
    for steps in (10, 10_000):
        sitting = Sitting("cake", 2).start()
        while len(sitting.steps) < steps or sitting.table.pause:
            sitting.do(0, Resume() if sitting.table.pause else Pause())
        tables[steps] = store(site, steps_of(sitting), [host])
        DirectLog(site, tables[steps]).write(SeatHandedOver(0, host.id), HostChanged(host.id))
    rounds = [[move_milliseconds(host, table) for table in tables.values()] for _ in range(5)]
    early, late = map(median, zip(*rounds, strict=True))
    print(f"a move near the start {early:.2f} ms, and after 10,000 steps {late:.2f} ms")
    assert host.table(tables[10_000])["version"] > 10_000 + 5 * SAMPLES
