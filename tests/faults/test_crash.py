"""The server is killed once, with many tables in play. Each test then looks at some of them."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from datetime import UTC, datetime, timedelta
from random import Random
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.api_play import GAMES, play_on, told
from tests.support.clients import order, sign_up, started
from tests.support.direct_log import DirectLog
from tests.support.servers import wait_until


def in_mid_game(site, game):
    players = sign_up(site, 3)
    table = started(players, game)
    with ExitStack() as stack:
        sockets = [stack.enter_context(player.socket(table)) for player in players]
        *_, version = play_on(sockets, table["version"], Random(4), steps=12)
        return players, table, [socket.reach(version) for socket in sockets]


def keep_busy(host, table, sent, acknowledged):
    with suppress(ConnectionClosed), host.socket(table) as socket:
        while len(sent) < 2500:
            sent.append(order("resume" if len(sent) % 2 else "pause"))
            acknowledged.append(socket.command(**sent[-1])["version"])


@pytest.fixture(scope="module")
def crash(site):
    games = {game: in_mid_game(site, game) for game in GAMES}
    pair = sign_up(site, 2)
    timed = [started(pair, "cake", timer_seconds=60) for _ in range(3)]
    with_a_bot = pair[0].command(pair[0].host("cake"), "add_bot")
    busy = [(players[0], started(players, "cake"), [], []) for players in (sign_up(site, 2),) * 4]
    with ThreadPoolExecutor(len(busy)) as threads:
        running = [threads.submit(keep_busy, *table) for table in busy]
        wait_until(lambda: all(len(acknowledged) > 20 for *_, acknowledged in busy))
        pair[0].command(with_a_bot, "start", first=1)
        site.kill()
    assert [thread.exception() for thread in running] == [None] * len(busy)
    site.start()
    return SimpleNamespace(games=games, busy=busy, pair=pair, timed=timed, with_a_bot=with_a_bot)


@pytest.mark.parametrize("case", range(3), ids=["long past", "near", "near, met by a move"])
def test_an_open_deadline_gets_20_seconds_once_the_table_is_live(site, crash, case):
    ada, table = crash.pair[0], crash.timed[case]
    direct_log = DirectLog(site, table)
    # As if the clock had been set before the crash, and had run on since.
    direct_log.set_clock([-3600, 8, 8][case], at=direct_log.steps()[-1].at)
    live_again = datetime.now(UTC)
    if case == 2:
        ada.command(table, "roll")
    with ada.socket(table) as socket:
        socket.until(lambda update: deadline(update) >= live_again + timedelta(seconds=20))
    assert "time_ran_out" not in told(ada.replay(table))


def deadline(update):
    return datetime.fromisoformat(update["view"]["deadline"])


@pytest.mark.parametrize("game", GAMES)
def test_each_seat_finds_the_game_as_it_was_and_plays_it_to_the_end(crash, game):
    players, table, before = crash.games[game]
    version = before[0]["version"]
    with ExitStack() as stack:
        sockets = [stack.enter_context(p.socket(table, f"?since={version}")) for p in players]
        for socket, was in zip(sockets, before, strict=True):
            assert socket.receive() == was | {"happened": []}
        *_, last = play_on(sockets, version, Random(5))
        assert sockets[0].reach(last)["view"]["status"] == "finished"


def test_every_acknowledged_command_is_there_and_the_one_in_flight_counts_once(site, crash):
    for host, table, sent, acknowledged in crash.busy:
        assert len(sent) == len(acknowledged) + 1
        stored = {str(step.command_id): step.version for step in DirectLog(site, table).steps()}
        assert [stored[command["id"]] for command in sent[:-1]] == acknowledged
        assert host.command(table, **sent[0])["accepted"] == acknowledged[0]
        retried = host.command(table, **sent[-1])
        assert retried["accepted"] == retried["version"] == acknowledged[-1] + 1


def test_a_bot_carries_on(crash):
    with crash.pair[0].socket(crash.with_a_bot) as socket:
        assert socket.receive()["view"]["waiting"] == [1]
        assert told([socket.next("update")])[0] in ("die_rolled", "looked", "pawn_moved")
