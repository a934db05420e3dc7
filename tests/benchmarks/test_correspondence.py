"""Measures what 100,000 waiting correspondence games cost a site, beside the same site with one."""

import time
from statistics import median

import psutil
import psycopg

from tests.benchmarks.driving import proportional_set_kb
from tests.events.notes import query
from tests.faults.deadline_run import DeadlineRun
from tests.support import processes
from tests.support.clients import sign_up, started
from tests.support.direct_log import DirectLog
from tests.support.friends import SLOW, set_deadline
from tests.support.notifying_site import wait_for_jobs
from tests.support.servers import wait_until

GAMES, PAIRS, IDLE_SECONDS, AT_ONCE = 100_000, 10_000, 60, 1000

# Each copy of a row gets its own table and pair of players, and a new value in these columns.
COPIED = {
    "events_step": "jsonb_build_object('position', position + n * 1000)",
    "tables_invitation": "jsonb_build_object('code', 'C' || n)",
    "tables_admission": "'{}'",
    "tables_listing": "jsonb_build_object('position', position + n * 1000)",
    "tables_attendance": "jsonb_build_object('listing_id', listing_id + n * 1000)",
    "correspondence_turn": "'{}'",
    "notifications_notification": "jsonb_build_object('id', id + n * 1000)",
    "jobs_alarm": "'{}'",
}
COPY = """
INSERT INTO {name} SELECT copy.* FROM {name} AS original, generate_series(1, {games}) AS n,
jsonb_populate_record(NULL::{name}, replace(replace(replace(to_jsonb(original)::text,
    '{table}', md5('table' || n)::uuid::text),
    '{one}', md5('one' || n % {pairs})::uuid::text),
    '{other}', md5('other' || n % {pairs})::uuid::text)::jsonb || {changes}) AS copy
WHERE to_jsonb(original)::text ~ '{table}'
"""
PLAYERS = """
INSERT INTO players_player (id, name, name_key, name_likeness, password, email, role, joined_at)
SELECT md5(name)::uuid, name, name, name, '!', '', 'player', now()
FROM generate_series(0, %s - 1) AS n, unnest(ARRAY['one' || n, 'other' || n]) AS name
RETURNING id
"""
CATCH_UP = """
SELECT setval('events_step_position_seq', max(position)),
    setval('notifications_notification_id_seq', max(position)) FROM events_step;
UPDATE events_checkpoint SET position = (SELECT max(position) FROM events_step)
"""
ROWS_READ = """
SELECT (SELECT sum(seq_tup_read) FROM pg_stat_user_tables)
    + (SELECT sum(idx_tup_read) FROM pg_stat_user_indexes)
"""


def multiply(url, table, one, other):
    with psycopg.connect(url) as connection:
        ids = {"table": table["id"], "one": one.id, "other": other.id}
        for name, changes in COPIED.items():
            connection.execute(
                COPY.format(name=name, changes=changes, games=GAMES, pairs=PAIRS, **ids)
            )
        connection.execute(CATCH_UP)
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("VACUUM ANALYZE")


def measure(site, cluster, player):
    """Starts the site, leaves it idle, fetches the home page's lists, and stops it."""
    [(read_before,)] = query(site.database_url, ROWS_READ)
    site.start()
    home = [
        ("me/turns", {}),
        ("notifications", {"current": True}),
        ("tables", {"status": "playing", "live": True}),
        ("tables", {"status": "open", "correspondence": True, "visibility": "public"}),
    ]
    times = {}
    for path, filters in home * 20:
        began = time.perf_counter()
        player.get(path, **filters)
        times.setdefault(f"{path} {filters}", []).append(time.perf_counter() - began)
    time.sleep(10)  # The site loads its dictionaries.
    family = [psutil.Process(pid) for pid in (site.process.pid, *processes.postgres(cluster))]
    before = sum(sum(each.cpu_times()[:2]) for each in family)
    time.sleep(IDLE_SECONDS)
    cpu = sum(sum(each.cpu_times()[:2]) for each in family if each.is_running()) - before
    megabytes = proportional_set_kb(site.process.pid) / 1024
    site.stop()
    time.sleep(2)  # Postgres counts a connection's reads as it closes.
    rows = query(site.database_url, ROWS_READ)[0][0] - read_before
    print(f"{megabytes:.0f} MB, {cpu / IDLE_SECONDS:.1%} of a core while idle, {rows} rows read")
    print({name: f"{median(each) * 1000:.0f} ms" for name, each in times.items()})
    return megabytes, rows


def test_100000_waiting_games_cost_no_memory_and_no_scan(database, cluster, start_server):
    site = start_server(database)
    ada, bo = sign_up(site, 2)
    table = started([ada, bo], "cake", "public", **SLOW)
    wait_for_jobs(site)
    site.stop()
    query(database, PLAYERS, PAIRS)
    megabytes, _ = measure(site, cluster, ada)

    multiply(database, table, ada, bo)
    assert query(database, "SELECT count(*) FROM correspondence_turn") == [(GAMES + 1,)]
    time.sleep(2)
    with_all, rows = measure(site, cluster, ada)
    assert with_all < megabytes * 1.05
    assert rows < GAMES / 2

    site.start()
    late = []
    for _ in range(10):
        log = DirectLog(site, fresh := started([ada, bo], "cake", **SLOW))
        deadline = set_deadline(site, fresh, 3)
        [step] = wait_until(lambda log=log: [s for s in log.steps() if s.actor == "clock"])
        late.append((step.at - deadline).total_seconds())
    print(f"A deadline fires {median(late):.1f} s late ({min(late):.1f} to {max(late):.1f})")

    print(
        f"{AT_ONCE} deadlines of one moment have fired after {fire_at_once(site, [ada, bo]):.0f} s"
    )


def fire_at_once(site, players):
    run, due = DeadlineRun(site, players), time.time() + 55
    for _ in range(AT_ONCE):
        run.add(due - time.time())
    [(position,)] = query(site.database_url, "SELECT max(position) FROM events_step")
    assert time.time() < due, "the games took too long to store"
    fired = "SELECT max(at), count(*) FROM events_step WHERE position > %s AND actor = 'clock'"
    while (found := query(site.database_url, fired, position)[0])[1] < AT_ONCE:
        time.sleep(2)
    return found[0].timestamp() - due
