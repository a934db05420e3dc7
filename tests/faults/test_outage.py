"""Postgres goes away under a running server."""

from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import psycopg

from games.rules.table.events import Paused
from tests.events.notes import cut_connections
from tests.support.api_play import told
from tests.support.clients import Client, order, sign_up, started
from tests.support.direct_log import DirectLog
from tests.support.servers import wait_until


@contextmanager
def without_a_database(cluster, site):
    name = site.database_url.rpartition("/")[2]
    with psycopg.connect(cluster.url("postgres"), autocommit=True) as admin:
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        admin.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s", [name]
        )
        try:
            yield
        finally:
            admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")


def health(site):
    return Client(site).request("GET", f"{site.url}/healthz")


def test_a_step_taken_while_the_server_was_deaf_reaches_its_sockets(site):
    players = sign_up(site, 2)
    table = started(players, "cake")
    with players[0].socket(table) as socket:
        socket.next("heartbeat")
        version = DirectLog(site, table).write(Paused(None), notify=False)
        assert cut_connections(site.database_url, "LISTEN%") == 1
        assert told([socket.reach(version)]) == ["paused"]


def test_nobody_notices_when_every_connection_is_cut(site):
    ada, bob = sign_up(site, 2)
    table = started([ada, bob], "cake")
    with ada.socket(table) as socket:
        socket.next("heartbeat")
        assert cut_connections(site.database_url) >= 3
        version = socket.command("roll")["version"]
    assert bob.table(table)["version"] == version
    assert health(site).json() == {"status": "ok", "stalled_projections": []}


def test_an_outage_acknowledges_nothing_and_then_play_goes_on_with_time_given_back(cluster, site):
    ada, bob = sign_up(site, 2)
    table, roll = started([ada, bob], "cake", timer_seconds=60), order("roll")
    with ada.socket(table) as mover, bob.socket(table) as watcher:
        version = DirectLog(site, table).set_clock(19)
        mover.reach(version)
        watcher.reach(version)
        with without_a_database(cluster, site):
            unwell = health(site)
            answer = mover.command(**roll)
        back = datetime.now(UTC)
        assert (unwell.status_code, unwell.json()["code"]) == (503, "unavailable")
        assert unwell.headers["Retry-After"]
        assert (answer["type"], answer["code"]) == ("closing", "unavailable")

        wait_until(lambda: health(site).is_success)
        watcher.reach(ada.command(table, **roll)["accepted"])
        grace = back + timedelta(seconds=20)
        watcher.until(lambda update: datetime.fromisoformat(update["view"]["deadline"]) >= grace)
    assert told(watcher.updates) == ["die_rolled"]
