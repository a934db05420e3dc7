"""Commands that come twice, at once, or to a process that is behind."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from uuid import uuid4

import psycopg

from events import sql
from games.rules.table.events import LockSet, SeatTaken
from tests.events.notes import waiting_for_a_lock
from tests.support.api_play import at_the_first_clue, told
from tests.support.clients import order, seated, sign_up, started
from tests.support.direct_log import DirectLog
from tests.support.servers import wait_until


def holding_the_log(server):
    """Locks the log, so that no step can be committed until this connection ends."""
    connection = psycopg.connect(server.database_url)
    connection.execute("SELECT pg_advisory_xact_lock(hashtext(%s))", [sql.CHANNEL])
    return connection


def until_writers_wait(server, count):
    wait_until(lambda: waiting_for_a_lock(server.database_url) >= count)


def test_a_command_counts_once_however_and_wherever_it_is_sent_again(server, twin):
    ada, bob = sign_up(server, 2)
    table = started([ada, bob], "cake")
    roll = order("roll", window=table["view"]["window"])
    version = ada.post(f"tables/{table['id']}/commands", **roll)["accepted"]
    ada.command(table, "pause")

    for client in (ada, ada.at(twin)):
        again = client.post(f"tables/{table['id']}/commands", **roll)
        assert (again["accepted"], again["version"]) == (version, version + 1)
        with client.socket(table) as socket:
            socket.connection.send(json.dumps(roll))
            assert socket.answer() == {"type": "accepted", "id": roll["id"], "version": version}
    assert told(ada.replay(table)).count("die_rolled") == 1


def test_an_id_is_its_senders_own_and_a_refused_one_is_judged_afresh(server):
    ada, bob, cat = sign_up(server, 3)
    table, same = ada.host("cake", "public"), str(uuid4())
    assert ada.refusal(table, "start", id=same) == (409, "too_few_players")
    assert bob.command(table, "join", id=same)["accepted"] == 2
    assert cat.command(table, "join", id=same)["accepted"] == 3
    assert ada.command(table, "start", id=same)["accepted"] == 4


def test_nothing_shows_before_the_commit_and_a_lost_reply_costs_no_second_roll(server, twin):
    ada, bob = sign_up(server, 2)
    table, roll = started([ada, bob], "cake"), str(uuid4())
    with holding_the_log(server), ada.socket(table) as lost:
        lost.next("heartbeat")
        lost.send("roll", id=roll)
        until_writers_wait(server, 1)
        assert ada.at(twin).table(table)["view"] == table["view"]
        lost.connection.close()
        assert not {"update", "accepted"} & {json.loads(text)["type"] for text in lost.connection}
    again = ada.at(twin).command(table, "roll", id=roll)
    assert again["accepted"] == again["version"] == table["version"] + 1


def test_one_command_in_flight_through_two_processes_is_accepted_by_both_and_counts_once(
    server, twin
):
    ada, bob = sign_up(server, 2)
    table, roll = started([ada, bob], "cake"), str(uuid4())
    with ada.socket(table) as here, ada.at(twin).socket(table) as there:
        with holding_the_log(server):
            here.send("roll", id=roll)
            there.send("roll", id=roll)
            until_writers_wait(server, 2)
        accepted = {"type": "accepted", "id": roll, "version": table["version"] + 1}
        assert here.answer() == there.answer() == accepted
        assert here.updates[-1]["view"] == there.updates[-1]["view"]
    assert ada.table(table)["version"] == table["version"] + 1


def test_a_double_click_under_two_ids_rolls_once(server):
    ada, bob = sign_up(server, 2)
    with ada.socket(started([ada, bob], "cake")) as socket:
        socket.send("roll")
        socket.send("roll")
        assert [socket.answer()["type"] for _ in range(2)] == ["accepted", "refused"]


def test_seven_guesses_at_once_through_two_processes_all_land_in_one_order(server, twin):
    players, table = at_the_first_clue(server, size=8)
    phrase, window = table["view"]["play"]["phrase"], table["view"]["window"]
    with ExitStack() as stack:
        sockets = [
            stack.enter_context(player.at(twin if seat % 2 else server).socket(table))
            for seat, player in enumerate(players)
        ]
        with holding_the_log(server):
            for socket in sockets[1:]:
                socket.send("guess", text=phrase, window=window)
            until_writers_wait(server, 2)
        landed = {sockets[seat].answer()["version"]: seat for seat in range(1, 8)}
        assert sorted(landed) == [table["version"] + n for n in range(1, 8)]
        seats = [landed[version] for version in sorted(landed)]
        for socket in sockets:
            guesses = socket.reach(max(landed))["view"]["play"]["guesses"]
            assert [guess["seat"] for guess in guesses] == seats
            versions = [update["version"] for update in socket.updates]
            assert versions == sorted(set(versions))
    scores = players[0].command(table, "move_on")["view"]["play"]["scores"]
    assert [scores[seat] for seat in seats] == [3, 2, 1, 1, 1, 1, 1]


def test_of_two_who_reach_for_the_last_seat_one_gets_it(server, twin):
    *early, ada, bob = sign_up(server, 7)
    table = seated(early, "cake", "public")
    with ada.socket(table) as here, bob.at(twin).socket(table) as there:
        with holding_the_log(server):
            here.send("join")
            there.send("join")
            until_writers_wait(server, 2)
        answers = [here.answer(), there.answer()]
    assert sorted(answer.get("code", "") for answer in answers) == ["", "table_full"]
    assert len(ada.table(table)["view"]["seats"]) == 6


def test_a_process_that_missed_a_step_reads_the_log_before_it_refuses_or_answers(server):
    ada, bob = sign_up(server, 2)
    table = ada.host("cake", "public")
    direct_log = DirectLog(server, table)
    with ada.socket(table) as socket:
        socket.reach(1)
        direct_log.write(LockSet(locked=True), notify=False)
        assert bob.table(table)["view"]["locked"]
        direct_log.write(SeatTaken(bob.id), notify=False)
        assert socket.command("start")["type"] == "accepted"
        assert socket.updates[-1]["view"]["seats"][1]["name"] == bob.name


def test_a_table_asked_for_twice_under_one_id_is_one_table(server, twin):
    ada, bob = sign_up(server, 2)
    request = {"game": "cake", "id": str(uuid4())}
    with ThreadPoolExecutor() as threads:
        made = list(
            threads.map(lambda at: ada.at(at).post("tables", **request), [server, twin] * 2)
        )
    assert made == [made[0]] * 4
    assert len(ada.get("tables", player=ada.id)["results"]) == 1
    assert bob.post("tables", **request)["id"] != made[0]["id"]
