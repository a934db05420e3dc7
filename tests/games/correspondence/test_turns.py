"""Whose move it is, in the list of turns and in the inbox."""

from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

from msgspec.structs import replace

from games.rules.table.commands import Start
from games.tables.live.cleanup import _idle_tables
from tests.events.notes import query
from tests.support.api_play import told as happened
from tests.support.clients import seated, sign_up, started
from tests.support.direct_log import DirectLog
from tests.support.friends import DAY, SLOW, inbox, news, set_deadline, told, turns
from tests.support.servers import wait_until
from tests.support.sitting import Sitting
from tests.support.stored import steps_of, store

HERE = 'SELECT FROM tables_lastseen WHERE "table" = %s AND here_until > now()'


def accuse_wrongly(client, server, table):
    truth = DirectLog(server, table).table.play.solution
    offer = next(a for a in client.table(table)["view"]["actions"] if a["type"] == "accuse")
    suspect = next(each for each in offer["options"]["suspect"] if each != truth.suspect)
    return client.command(table, "accuse", suspect=suspect, time=truth.time, drink=truth.drink)


def alarms(server, table):
    found = "SELECT task, due_at FROM jobs_alarm WHERE key ~ %s"
    return dict(query(server.database_url, found, table["id"]))


def test_each_player_is_told_of_the_start_their_move_and_the_end(server, twin):
    ada, bo, cy = sign_up(server, 3)
    table = seated([ada, bo, cy], "cake", **SLOW)
    assert (news(ada), turns(ada)) == (["table_ready"], [])

    ada.command(table, "start", first=0)
    ada.command(table, "roll")
    assert (news(ada), turns(ada), news(bo), turns(bo)) == (["your_turn"], [table["id"]], [], [])
    due = alarms(server, table)
    assert due["run_out_clock"] - due["tell_of_turn"] == timedelta(hours=6)

    accuse_wrongly(ada, server, table)
    assert (news(ada), turns(ada), news(bo.at(twin))) == ([], [], ["your_turn"])
    assert [each["read"] for each in inbox(ada, "your_turn")] == [True]

    accuse_wrongly(bo, server, table)
    assert [news(each) for each in (ada, bo, cy)] == [["game_ended"]] * 3
    assert alarms(server, table) == {}


def test_turns_are_listed_as_tables_are_with_the_most_urgent_first(server):
    ada, bo = sign_up(server, 2)
    untimed = started([ada, bo], "cake")
    slow = started([ada, bo], "cake", **SLOW)
    timed = started([ada, bo], "cake", timer_seconds=600)
    paused = ada.command(started([ada, bo], "cake", **SLOW), "pause")
    started([bo, ada], "cake")
    assert turns(ada) == [timed["id"], slow["id"], untimed["id"]]
    assert alarms(server, paused).keys() == {"end_pause"}
    listed = {table["id"]: table for table in ada.get("tables", player=ada.id)["results"]}
    mine = ada.get("me/turns")["results"][1]
    assert mine == listed[slow["id"]] | {"deadline": slow["view"]["deadline"]}


def test_someone_who_is_looking_is_told_only_when_they_leave_without_moving(server, twin):
    ada, bo = sign_up(server, 2)
    table = seated([ada, bo], "cake", **SLOW)
    with bo.at(twin).socket(table) as socket:
        wait_until(lambda: query(server.database_url, HERE, table["id"]))
        version = ada.command(table, "start", first=1)["version"]
        socket.reach(version)
        assert (turns(bo), inbox(bo)) == ([table["id"]], [])
    assert told(bo, "your_turn")["table"] == table["id"]
    ada.command(table, "pause")
    assert bo.get(f"tables/{table['id']}/last-visit")["version"] == version


def test_with_nobody_connected_a_deadline_passes_once_and_a_bot_takes_its_turn(server, twin):
    ada, bo = sign_up(server, 2)
    table = ada.host("cake", **SLOW)
    ada.command(table, "add_bot")
    bo.join(table)
    log = DirectLog(server, table)
    # Through the API, the host would count as present for a while, and their room would play.
    log.do(ada, Start(0))
    deadline = set_deadline(server, table, 1)
    assert told(bo, "your_turn")
    assert [step.at >= deadline for step in log.steps() if step.actor == "clock"] == [True]
    assert happened(bo.replay(table)).count("time_ran_out") == 1
    assert "bot:1" in {step.actor for step in log.steps()}


def test_a_player_is_told_when_a_bot_takes_their_seat_and_of_the_end_even_so(server):
    ada, bo = sign_up(server, 2)
    table = started([ada, bo], "cake", **SLOW)
    for back in (True, False):
        ada.command(table, "call_stand_in", seat=1)
        assert news(bo) == ["stood_in"]
        if back:
            bo.command(table, "join")
            assert news(bo) == []
    ada.command(table, "leave")
    assert news(bo) == ["game_ended"]


def test_whoever_calls_a_rematch_and_leaves_is_told_to_start_it(server):
    ada, bo = sign_up(server, 2)
    table = started([ada, bo], "cake", **SLOW)
    accuse_wrongly(ada, server, table)
    rematch = bo.command(table, "rematch")["view"]["rematch"]
    assert told(bo, "table_ready")["table"] == rematch


def test_a_player_is_reminded_once_however_often_the_clock_is_put_back(server):
    ada, bo = sign_up(server, 2)
    table = started([ada, bo], "cake", **SLOW)
    for seconds in (DAY / 4 + 3, 1000, 2000):
        assert "your_turn" in news(ada)
        set_deadline(server, table, seconds)
        told(ada, "time_low")
    wait_until(lambda: "tell_of_turn" not in alarms(server, table))
    assert (news(ada), news(bo)) == (["your_turn", "time_low"], [])


def test_the_lobby_and_quick_match_keep_the_two_paces_apart(server):
    ada, bo = sign_up(server, 2)
    slow, live = ada.host("cake", "public", **SLOW), ada.host("cake", "public")

    def listed(**filters):
        return [table["id"] for table in bo.get("tables", player=ada.id, **filters)["results"]]

    assert listed(correspondence=True) == [slow["id"]]
    assert listed(live=True) == listed(correspondence=False) == [live["id"]]
    ada.command(live, "leave")
    matched = bo.post("quick-match", game="cake")
    assert not matched["view"]["options"]["correspondence"]
    bo.command(matched, "leave")


def test_only_live_games_are_abandoned_after_a_week(database):
    site = SimpleNamespace(database_url=database)

    def idle(days, *, start, **options):
        sitting = Sitting("cake", 2, **options)
        steps = steps_of(sitting.start() if start else sitting)
        at = datetime.now(UTC) - timedelta(days=days)
        return store(site, [replace(step, at=at) for step in steps])["id"]

    idle(50, start=True, **SLOW)
    idle(8, start=False, **SLOW)
    due = {idle(8, start=True), idle(31, start=False, **SLOW)}
    assert set(map(str, _idle_tables())) == due
