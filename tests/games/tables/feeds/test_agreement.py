"""A table looks the same live, freshly fetched, loaded by a new process, and replayed."""

from contextlib import ExitStack
from datetime import UTC, datetime
from random import Random

import pytest

from tests.support.api_play import GAMES, play_on
from tests.support.clients import Client, seated, sign_up
from tests.support.direct_log import DirectLog


@pytest.mark.parametrize(("game", "size"), [("breadcrumbs", 4), ("cake", 3)])
def test_live_fresh_cold_and_replayed_views_are_equal(server, twin, game, size):
    players = sign_up(server, size)
    viewers = [*players, Client(server)]
    table = seated(players, game, "public", timer_seconds=None)
    with ExitStack() as stack:
        sockets = [stack.enter_context(viewer.socket(table)) for viewer in viewers]
        for socket in sockets:
            socket.reach(table["version"])
        start = sockets[0].command("start")["version"]
        for socket in sockets:
            socket.reach(start)
        for version in play_on(sockets[:size], start, Random(1)):
            for viewer, socket in zip(viewers, sockets, strict=True):
                live = socket.reach(version)
                if version % 6 == 0 or live["view"]["result"]:
                    # The twin first meets this table in mid-game, and follows it from then on.
                    loaded = viewer.at(server if version % 12 else twin).table(table)
                    assert (loaded["version"], loaded["view"]) == (version, live["view"])

    assert sockets[0].updates[-1]["view"]["status"] == "finished"
    perspectives = [*(f"seat:{seat}" for seat in range(size)), "public"]
    for perspective, socket in zip(perspectives, sockets, strict=True):
        replayed = Client(twin).replay(table, perspective)[start - 1 :]
        assert len(replayed) > 20
        assert list(map(without_framing, replayed)) == list(
            map(without_framing, socket.updates[1:])
        )


def without_framing(step):
    return step["version"], step["view"], step["happened"]


@pytest.mark.parametrize("game", GAMES)
def test_coming_back_tells_just_what_staying_would_have(server, twin, game):
    players = sign_up(server, 3)
    table = seated(players, game)
    with ExitStack() as stack:
        sockets = [stack.enter_context(player.socket(table)) for player in players]
        for socket in sockets:
            socket.reach(table["version"])
        *_, last = play_on(sockets, sockets[0].command("start")["version"], Random(2), steps=15)
        for player, stayed in zip(players, sockets, strict=True):
            stayed.reach(last)
            with player.at(twin).socket(table, f"?since={table['version']}") as returned:
                first = returned.receive()
            happened = [step for update in stayed.updates for step in update["happened"]]
            assert len(happened) == 16
            assert first == stayed.updates[-1] | {"happened": happened}


@pytest.mark.parametrize(
    ("query", "versions", "truncated"),
    [
        ("", [], False),
        ("?since=60", [], False),
        ("?since=999", [], False),
        ("?since=59", [60], False),
        ("?since=10", range(11, 61), False),
        ("?since=9", range(11, 61), True),
        ("?since=0", range(11, 61), True),
    ],
)
def test_the_first_update_tells_the_latest_fifty_steps_since(server, query, versions, truncated):
    [host] = sign_up(server, 1)
    table = host.host()
    DirectLog(server, table).pad(until=60)
    with host.socket(table, query) as socket:
        first = socket.receive()
    assert (first["type"], first["version"], first["truncated"]) == ("update", 60, truncated)
    assert [step["version"] for step in first["happened"]] == list(versions)


@pytest.mark.parametrize("since", ["-1", "soon", "1.5", "%ff"])
def test_a_senseless_since_closes_the_socket_with_the_reason(server, since):
    [host] = sign_up(server, 1)
    with host.socket(host.host(), f"?since={since}") as socket:
        closing = socket.receive()
    assert (closing["type"], closing["code"]) == ("closing", "malformed")
    assert "since" in closing["detail"]


def test_a_heartbeat_gives_the_version_and_the_servers_time_from_the_first(server):
    [host] = sign_up(server, 1)
    before = datetime.now(UTC)
    with host.socket(host.host()) as socket:
        beat = socket.next("heartbeat")
    assert beat["version"] == socket.updates[0]["version"] == 1
    assert before < datetime.fromisoformat(beat["time"]) < datetime.now(UTC)
