"""Each limit, just within it and just beyond."""

import json
import time

from tests.support.api_play import at_the_first_clue
from tests.support.clients import Client, order, sign_up, started
from tests.support.direct_log import DirectLog


def test_a_message_can_be_16_kb(server):
    [host] = sign_up(server, 1)
    table = host.host()
    commands = f"tables/{table['id']}/commands"

    def of_size(size):
        return json.dumps(order("add_bot")).ljust(size)

    assert host.request("POST", commands, content=of_size(16384)).status_code == 200
    assert host.problem("POST", commands, content=of_size(16385)) == (413, "too_large")
    with host.socket(table) as socket:
        for message in (of_size(16385), json.dumps(order("é" * 9000), ensure_ascii=False)):
            socket.connection.send(message)
            refused = socket.answer()
            assert refused["code"] == "too_large"
            assert "16,384" in refused["detail"]
        socket.connection.send(of_size(16384))
        assert socket.answer()["version"] == 3


def test_a_clue_can_be_500_characters(server):
    players = sign_up(server, 3)
    table = players[0].command(started(players), "choose_phrase", index=0)
    assert players[0].refusal(table, "give_clue", text="🍰" * 501) == (400, "too_long")
    clues = players[0].command(table, "give_clue", text="🍰" * 500)["view"]["play"]["clues"]
    assert clues[0]["text"] == "🍰" * 500


def test_a_guess_can_be_100_characters(server):
    players, table = at_the_first_clue(server)
    assert players[1].refusal(table, "guess", text="q" * 101) == (400, "too_long")
    guesses = players[1].command(table, "guess", text="q" * 100)["view"]["play"]["guesses"]
    assert guesses[0]["text"] == "q" * 100


def test_a_name_can_be_24_characters(server):
    [host] = sign_up(server, 1)
    table = host.host()
    assert host.refusal(table, "add_local_seat", name="é" * 25) == (400, "too_long")
    seats = host.command(table, "add_local_seat", name="é" * 24)["view"]["seats"]
    assert seats[1]["name"] == "é" * 24


def test_a_player_has_a_burst_of_60_commands_and_then_20_a_second(twin):
    ada, bob = sign_up(twin, 2)
    table = ada.host(visibility="public")
    with ada.socket(table) as socket:
        began = time.monotonic()
        for _ in range(200):
            socket.send("unlock")
        answers = [socket.answer() for _ in range(200)]
        regained = 20 * (time.monotonic() - began)
    judged = [answer["code"] != "too_fast" for answer in answers]
    assert all(judged[:60])
    assert sum(judged) <= 60 + regained
    assert "20 commands a second" in answers[judged.index(False)]["detail"]
    assert bob.command(table, "join")["accepted"] == 2


def test_the_rate_is_a_setting(server):
    assert server.env["CRUMBTABLE_COMMANDS_PER_SECOND"] == "1000"
    [ada] = sign_up(server, 1)
    with ada.socket(ada.host()) as socket:
        assert {socket.command("unlock")["code"] for _ in range(200)} == {"not_now"}


def test_a_player_can_host_20_unfinished_tables(server):
    ada, bob = sign_up(server, 2)
    tables = [ada.host() for _ in range(20)]
    bob.join(tables[1])
    for table in tables[:2]:
        assert ada.problem("POST", "tables", json={"game": "cake"}) == (409, "too_many_tables")
        ada.command(table, "leave")
        ada.host()


def test_the_tables_that_count_towards_the_limit_can_be_listed(server):
    ada, bob = sign_up(server, 2)
    kept, handed_over, ended = (ada.host(visibility="public") for _ in range(3))
    bob.join(handed_over)
    ada.command(handed_over, "make_host", seat=1)
    ada.command(ended, "leave")
    ada.join(bob.host())
    assert [table["id"] for table in ada.get("tables?hosting=true")["results"]] == [kept["id"]]
    assert Client(server).get("tables?hosting=true")["results"] == []


def test_a_game_is_abandoned_at_its_20000th_step(server):
    [host] = sign_up(server, 1)
    table = host.host()
    DirectLog(server, table).pad(until=19_998)
    assert host.command(table, "lock")["view"]["status"] == "open"
    last = host.command(table, "unlock")
    assert (last["version"], last["view"]["status"]) == (20_000, "abandoned")
    assert last["view"]["result"] == {"winners": [], "reason": "too_many_steps"}


def test_guessing_at_codes_is_soon_stopped_and_costs_a_neighbour_nothing(server):
    host, guesser, neighbour = sign_up(server, 3)
    code = host.host()["code"]
    for _ in range(20):
        assert guesser.problem("POST", "invitations/AAAAAA") == (404, "not_found")
    stopped = guesser.request("POST", f"invitations/{code}")
    assert (stopped.status_code, stopped.json()["code"]) == (429, "too_many_codes")
    assert stopped.headers["Retry-After"] == "600"
    assert neighbour.post(f"invitations/{code}")["code"] == code
