import asyncio
from collections import Counter
from datetime import datetime
from types import SimpleNamespace
from uuid import uuid4

from games.bots.contract import Intent
from games.rules.cake.commands import Roll
from games.rules.table.commands import AddBot, HurryBots, Join, Start
from games.tables.drivers import bots
from games.tables.timeline import Timeline
from tests.support.api_play import told
from tests.support.clients import PATIENCE_SECONDS, sign_up, started
from tests.support.direct_log import DirectLog
from tests.support.sitting import Sitting
from tests.support.stored import steps_of


def ended(update):
    return update["view"]["status"] == "finished"


def test_bots_move_once_though_two_processes_hold_the_table(server, twin):
    [host] = sign_up(server, 1)
    table = host.host("cake", sit=False, fast_bots=True)
    for level in ("gentle", "sharp"):
        host.command(table, "add_bot", level=level)
    with host.socket(table) as here, host.at(twin).socket(table) as there:
        here.command("start")
        assert here.until(ended)["view"] == there.until(ended)["view"]
    moves = Counter(told(host.replay(table)))
    assert max(moves["looked"], moves["pawn_moved"]) <= moves["die_rolled"] <= moves["turn_begun"]
    assert {step.actor for step in DirectLog(server, table).steps()[4:]} == {"bot:0", "bot:1"}


def test_bots_that_decide_at_the_same_time_each_decide_once(server, twin):
    [ada] = sign_up(server, 1)
    table = ada.host(fast_bots=True)
    for _ in range(4):
        ada.command(table, "add_bot")
    with ada.socket(table) as here, ada.at(twin).socket(table):
        here.command("start", first=1)
        view = here.until(lambda u: u["view"]["play"] and u["view"]["waiting"] == [0])["view"]
    decided = [*view["play"]["waits"], *(guess["seat"] for guess in view["play"]["guesses"])]
    assert sorted(decided) == [2, 3, 4]
    actors = Counter(step.actor for step in DirectLog(server, table).steps())
    assert [actors[f"bot:{seat}"] for seat in (2, 3, 4)] == [1, 1, 1]


def test_a_stand_in_takes_a_moment_over_its_move_and_gives_the_seat_back(server):
    ada, bob = sign_up(server, 2)
    table = started([ada, bob], "cake")
    with bob.socket(table) as socket:
        left = ada.command(table, "leave")["version"]
        socket.reach(left + 1)
        back = ada.command(table, "join")
    assert not back["view"]["seats"][0]["bot"]
    leaving, rolling = ada.replay(table)[left - 1 : left + 1]
    assert told([rolling]) == ["die_rolled"]
    pause = datetime.fromisoformat(rolling["at"]) - datetime.fromisoformat(leaving["at"])
    assert pause.total_seconds() > 0.5


def test_bots_wait_until_a_player_is_there(server):
    def against_a_bot():
        host, player = sign_up(server, 2)
        table = host.host("cake", sit=False, fast_bots=True)
        player.post(f"invitations/{table['code']}")
        direct_log = DirectLog(server, table)
        direct_log.do(player, Join())
        direct_log.do(host, AddBot())
        return host, player, table, direct_log.do(host, Start(first=1))

    host, player, table, version = against_a_bot()
    _, other_player, other_table, _ = against_a_bot()
    with host.socket(table) as watching:
        watching.reach(version)
        with other_player.socket(other_table) as elsewhere:
            elsewhere.reach(version + 2)
        assert host.table(table)["version"] == version
        with player.socket(table):
            watching.until(lambda update: update["view"]["waiting"] == [0])


async def test_hurrying_cuts_short_a_pause_that_is_under_way(monkeypatch):
    sitting, timeline = Sitting("cake", 1), Timeline()
    sitting.do(0, AddBot())
    timeline.add(steps_of(sitting.start(first=1)))
    pausing, moved, wait_for = asyncio.Event(), asyncio.Event(), bots._wait_for

    async def noted_wait(event, seconds):
        pausing.set()
        await wait_for(event, seconds)

    async def submit(*_):
        room.attended = False
        moved.set()

    monkeypatch.setattr(bots, "_think", lambda *_: Intent(Roll(), pause=3600))
    monkeypatch.setattr(bots, "_wait_for", noted_wait)
    room = SimpleNamespace(id=uuid4(), timeline=timeline, attended=True, submit=submit)
    driver = bots.BotSeats(room, throttle=None)
    async with asyncio.timeout(PATIENCE_SECONDS):
        driver.check()
        await pausing.wait()
        sitting.do(0, HurryBots())
        timeline.add(steps_of(sitting)[-1:])
        driver.check()
        await moved.wait()
