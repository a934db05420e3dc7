"""A refusal has a code and a reason, changes nothing, and leaves the socket open."""

import json
from uuid import uuid4

import pytest

from tests.support.api_play import at_the_first_clue
from tests.support.clients import Client, order, sign_up, started

ID = str(uuid4())


def sent(type="guess", **fields):
    return json.dumps({"id": ID, "type": type, **fields})


def raw(fields):
    return f'{{"id": "{ID}", {fields}}}'


UNREADABLE = {
    "nothing": "",
    "not JSON": "guess bread",
    "cut short": sent(text="bread")[:-3],
    "a list": "[]",
    "null": "null",
    "not UTF-8": b'{"type": "\xff"}',
    "not UTF-8 in a key": b'{"\xff": 1}',
    "deep lists": '{"a":' + "[" * 8000 + "]" * 8000 + "}",
    "deep objects": '{"a":' * 2500 + "1" + "}" * 2500,
    "half a pair": raw(r'"type": "guess", "text": "\ud83c"'),
    "the other half": raw(r'"type": "guess", "text": "\udf70 and more"'),
    "an endless number": raw('"type": "strike", "clue": 1e999'),
    "a long number": raw('"type": "strike", "clue": ' + "9" * 5000),
    "no id": '{"type": "wait"}',
    "a number for an id": '{"id": 7, "type": "wait"}',
    "a long id": sent("wait", id="x" * 1000),
}
CLUEGIVER, GUESSER, SPECTATOR = 0, 1, 3
READABLE = {
    "no type": (GUESSER, raw('"text": "bread"'), 400, "malformed"),
    "a list for a type": (GUESSER, sent([]), 400, "malformed"),
    "an unknown type": (GUESSER, sent("win"), 400, "unknown_command"),
    "the other game's": (GUESSER, sent("roll"), 400, "unknown_command"),
    "the clock's": (GUESSER, sent("Expire"), 400, "unknown_command"),
    "the site's": (GUESSER, sent("Abandon", reason="bored"), 400, "unknown_command"),
    "a field missing": (GUESSER, sent(), 400, "malformed"),
    "a field of the wrong kind": (GUESSER, sent(text=7), 400, "malformed"),
    "true for a number": (GUESSER, sent("strike", clue=False), 400, "malformed"),
    "nesting for text": (GUESSER, sent(text=json.loads("[" * 200 + "]" * 200)), 400, "malformed"),
    "in another's name": (GUESSER, sent(text="bread", seat=2), 400, "malformed"),
    "a number for a window": (GUESSER, sent("wait", window=1), 400, "malformed"),
    "a NUL": (GUESSER, sent(text="bre\0ad"), 400, "bad_text"),
    "a blank": (GUESSER, sent(text=" \u200b"), 409, "blank"),
    "a choice not offered": (GUESSER, sent("strike", clue=2**70), 409, "bad_choice"),
    "a stale window": (GUESSER, sent(text="bread", window="gone"), 409, "stale_window"),
    "the cluegiver's": (GUESSER, sent("give_clue", text="www"), 409, "not_your_turn"),
    "the host's": (GUESSER, sent("kick", seat=2), 403, "not_host"),
    "a guesser's": (CLUEGIVER, sent(text="bread"), 409, "not_your_turn"),
    "a clue too soon": (CLUEGIVER, sent("give_clue", text="www"), 409, "not_your_turn"),
    "a player's": (SPECTATOR, sent(text="bread"), 403, "not_seated"),
    "a seat too late": (SPECTATOR, sent("join"), 409, "already_started"),
}


@pytest.fixture(scope="module")
def game(server):
    players, table = at_the_first_clue(server)
    [spectator] = sign_up(server, 1)
    spectator.post(f"invitations/{table['code']}")
    return [*players, spectator], table


def refused_both_ways(client, table, message):
    """The status and code over REST, and the frame on a socket."""
    before = client.table(table)
    problem = client.problem("POST", f"tables/{table['id']}/commands", content=message)
    with client.socket(table) as socket:
        socket.connection.send(message)
        frame = socket.answer()
        assert socket.command("no_such_thing")["type"] == "refused"
    assert (frame["type"], frame["code"]) == ("refused", problem[1])
    assert frame["detail"]
    assert client.table(table) == before
    return problem, frame


@pytest.mark.parametrize("case", UNREADABLE)
def test_a_message_that_cannot_be_read(game, case):
    clients, table = game
    problem, frame = refused_both_ways(clients[GUESSER], table, UNREADABLE[case])
    assert (problem, frame["id"]) == ((400, "malformed"), None)


@pytest.mark.parametrize("case", READABLE)
def test_a_command_that_cannot_be_taken(game, case):
    (clients, table), (who, message, *expected) = game, READABLE[case]
    problem, frame = refused_both_ways(clients[who], table, message)
    assert (problem, frame["id"]) == (tuple(expected), ID)


def test_a_message_far_too_large(game):
    clients, table = game
    problem, _ = refused_both_ways(clients[GUESSER], table, sent(text="a" * 500_000))
    assert problem == (413, "too_large")


def test_a_move_out_of_turn_or_without_logging_in(server):
    players = sign_up(server, 2)
    table = started(players, "cake", "public")
    idle = players[1 - table["view"]["play"]["turn"]]
    assert refused_both_ways(idle, table, sent("roll"))[0] == (409, "not_your_turn")
    assert refused_both_ways(Client(server), table, sent("roll"))[0] == (401, "not_logged_in")


def test_a_guess_meant_for_an_earlier_clue_is_not_spent(server):
    players, table = at_the_first_clue(server)
    for guesser in players[1:]:
        guesser.command(table, "wait")
    later = players[0].command(table, "give_clue", text="www")
    late = order("guess", text="bread", window=table["view"]["window"])
    assert refused_both_ways(players[1], table, json.dumps(late))[0] == (409, "stale_window")
    assert players[1].command(table, **late | {"window": later["view"]["window"]})["accepted"]


@pytest.mark.parametrize(
    "request_body",
    [
        {},
        {"game": "chess"},
        {"game": "cake\0"},
        {"game": "cake", "visibility": "secret"},
        {"game": "cake", "options": []},
        {"game": "cake", "options": {"timer_seconds": 9}},
        {"game": "cake", "options": {"mode": "solo"}},
        {"game": "breadcrumbs", "options": {"pack": "mine"}},
        {"game": "cake", "id": "first"},
        {"game": "cake", "colour": "red"},
    ],
)
def test_a_table_that_cannot_be_opened(server, request_body):
    [host] = sign_up(server, 1)
    assert host.problem("POST", "tables", json=request_body) == (400, "malformed")
    assert host.get("tables", player=host.id)["results"] == []


def test_a_wrong_address_or_method_is_a_problem_too(server):
    nobody = Client(server)
    for path in ("tables/", "tables/7", "games/chess", f"tables/{uuid4()}"):
        assert nobody.problem("GET", path) == (404, "not_found")
    assert nobody.problem("PUT", "tables") == (405, "method_not_allowed")
