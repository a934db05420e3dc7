"""Several processes as one site: on one port, on two, and behind PgBouncer with Redis."""

import json
import os
import re
import signal
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from pathlib import Path

import psycopg
import pytest
from redis import Redis

from events import sql
from games.rules.table.events import Resumed
from tests.conftest import new_database
from tests.games.moderation.api_calls import sanction, say
from tests.support import services
from tests.support.api_play import told
from tests.support.clients import Browser, Client, fresh_name, order, seated, sign_up, started
from tests.support.direct_log import DirectLog
from tests.support.servers import Server, wait_until

WITH_SERVICES = pytest.param("redis and pgbouncer", marks=pytest.mark.install)


@pytest.fixture(scope="module", params=["postgres", WITH_SERVICES])
def pair(request, cluster):
    with ExitStack() as stack:
        url = direct = stack.enter_context(new_database(cluster))
        env = {}
        if request.param != "postgres":
            env["REDIS_URL"] = stack.enter_context(services.redis()).url
            url = stack.enter_context(services.pgbouncer(direct))
        servers = [Server(url, **env).launch() for _ in range(2)]
        for server in servers:
            stack.callback(server.stop)
            server.wait_until_ready().database_url = direct
        yield servers


def test_moves_chat_presence_and_bans_cross_between_workers(pair):
    here, there = pair
    (ada, bob), [mod] = sign_up(here, 2), sign_up(here, 1, role="moderator")
    table = started([ada, bob], "cake")
    with ada.socket(table) as near, bob.at(there).socket(table) as far:
        while len(far.next("presence")["players"]) < 2:
            pass
        # Each move arrives by a notification, and not by the check of the log at each heartbeat.
        for kind in ("pause", "resume") * 10:
            far.reach(near.command(kind)["version"])
        assert sum('"heartbeat"' in frame for frame in far.received) < 5
        say(ada, table, "Hello")
        assert far.next("chat")["text"] == "Hello"
        sanction(mod, bob, "ban")
        assert far.next("closing")["code"] in ("banned", "barred")
    assert ada.at(there).get("tables", player=ada.id)["results"][0]["seats"][1]["bot"]


def test_clocks_and_bots_act_once_between_them(pair):
    here, there = pair
    [ada] = sign_up(here, 1)
    table = ada.command(ada.host("cake", fast_bots=True), "add_bot")
    ada.command(table, "start", first=0)
    with ada.socket(table) as near, ada.at(there).socket(table) as far:
        for socket in (near, far):
            socket.next("heartbeat")
        ada.command(table, "pause")
        DirectLog(here, table).write(Resumed(datetime.now(UTC) + timedelta(seconds=0.5)))
        for process in pair:
            ada.at(process).table(table)
        for socket in (near, far):
            socket.until(lambda update: update["view"]["play"]["turn_number"] == 3)
    happened = told(ada.replay(table))
    assert (happened.count("time_ran_out"), happened.count("die_rolled")) == (1, 1)


def test_wrong_passwords_are_counted_together(pair):
    name = fresh_name()

    def log_in(server):
        fields = {"username": name, "password": "wrong"}
        answer = Browser(server).request(
            "POST", f"{server.url}/auth/browser/v1/auth/login", json=fields
        )
        return answer.json()["errors"][0]["code"]

    assert [log_in(server) for server in pair * 5][-2:] == ["too_many_login_attempts"] * 2


@pytest.mark.parametrize("pair", [WITH_SERVICES], indirect=True)
def test_with_redis_a_process_subscribes_once_to_just_the_tables_that_it_holds(pair):
    here, there = pair
    table = seated(sign_up(here, 2), visibility="public")
    group = f"asgi__group__table.{table['id']}"
    redis = Redis.from_url(here.env["REDIS_URL"])
    assert wait_until(lambda: redis.pubsub_numsub(group)[0][1]) == 1
    with Client(there).socket(table) as one, Client(there).socket(table) as other:
        for socket in (one, other):
            socket.next("heartbeat")
        wait_until(lambda: redis.pubsub_numsub(group)[0][1] == 2)
    deaf = Server(here.env["DATABASE_URL"]).run("serve", "--port", "0", check=False)
    assert "set REDIS_URL" in deaf.stderr


def test_workers_share_a_port_and_one_that_dies_is_replaced(database, start_server):
    site = start_server(database, "--workers", "2", CRUMBTABLE_METRICS_TOKEN="sesame")
    pid = site.process.pid

    def workers():
        return set(Path(f"/proc/{pid}/task/{pid}/children").read_text().split())

    def metrics(token):
        return Client(site, token).request("GET", f"{site.url}/metrics")

    players, before = sign_up(site, 2), workers()
    table = started(players, "cake")
    os.kill(int(min(before)), signal.SIGKILL)
    wait_until(lambda: len(workers()) == 2 and workers() != before)
    with players[0].socket(table) as socket:
        socket.command("roll")
        socket.command("roll")
        counted = metrics("sesame").text
    for line in (
        "moves_total 3.0",
        "sockets 1.0",
        'refusals_total{code="not_now"} 1.0',
        "move_seconds_count 3.0",
    ):
        assert f"crumbtable_{line}" in counted
    assert re.search(r"^crumbtable_rooms [12]", counted, re.MULTILINE)
    assert 'crumbtable_projection_lag_steps{projection="lobby"}' in counted
    assert metrics("wrong").status_code == metrics(None).status_code == 403

    last = workers()
    assert site.stop() == 0
    assert not any(Path(f"/proc/{worker}").exists() for worker in last)


def test_on_sigterm_a_command_in_flight_is_answered_and_sockets_are_told_to_come_back(
    database, start_server
):
    site = start_server(database)
    players = sign_up(site, 2)
    table = started(players, "cake")
    with players[0].socket(table) as mover, players[1].socket(table) as watcher:
        for socket in (mover, watcher):
            socket.next("heartbeat")
        with psycopg.connect(database) as holder:
            holder.execute(sql.LOCK)
            mover.connection.send(json.dumps(order("roll")))
            wait_until(
                lambda: (
                    holder.execute(
                        "SELECT FROM pg_locks WHERE NOT granted AND locktype = 'advisory'"
                    ).rowcount
                )
            )
            site.process.terminate()
            assert watcher.next("closing")["code"] == "restarting"
        assert mover.answer()["type"] == "accepted"
        assert mover.answer()["code"] == "restarting"
    assert site.process.wait(30) == 0
