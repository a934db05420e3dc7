"""What the site really sends fits the schema that it publishes."""

import json
from contextlib import ExitStack
from random import Random
from uuid import uuid4

import pytest
from jsonschema import Draft202012Validator, ValidationError

from tests.support.api_play import GAMES, play_on
from tests.support.clients import Client, order, seated, sign_up
from tests.support.gatherings import Gathered


@pytest.fixture(scope="module")
def openapi(server):
    return Client(server).get("schema")


@pytest.fixture(scope="module")
def check(openapi):
    def check(value, shape):
        shape = {"$ref": f"#/components/schemas/{shape}"} if isinstance(shape, str) else shape
        Draft202012Validator(shape | {"components": openapi["components"]}).validate(value)

    return check


@pytest.fixture(scope="module")
def call(openapi, check):
    """Calls a route as the schema spells it, and checks both what goes and what comes back."""

    def call(client, method, route, body=None, **values):
        operation = openapi["paths"][f"/api/v1/{route.partition('?')[0]}"][method.lower()]
        if body:
            check(body, operation["requestBody"]["content"]["application/json"]["schema"])
        response = client.request(method, route.format(**values), json=body)
        declared = operation["responses"][
            str(response.status_code) if response.is_success else "default"
        ]
        check(response.json(), declared["content"][response.headers["Content-Type"]]["schema"])
        return response

    return call


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_games_frames_and_replay(server, check, call, game):
    players = sign_up(server, 3)
    table = seated(players, game, timer_seconds=600)
    with ExitStack() as stack:
        sockets = [stack.enter_context(player.socket(table, "?since=0")) for player in players]
        sockets[0].command("start")
        sockets[0].command("pause")
        sockets[0].command("pause")
        *_, last = play_on(sockets, sockets[0].command("resume")["version"], Random(3))
        sockets[0].reach(last)
    frames = [json.loads(text) for text in sockets[0].received]
    assert {"update", "accepted", "refused", "heartbeat"} <= {frame["type"] for frame in frames}
    for frame in frames:
        check(frame, "Frame")
    route = f"tables/{{id}}/replay?as=all&from={last - 5}"
    assert call(players[0], "GET", route, id=table["id"]).is_success
    assert call(players[0], "GET", f"tables?player={players[0].id}").json()["results"][0]["result"]


@pytest.mark.parametrize("game", GAMES)
def test_the_routes_of_a_table(server, call, game):
    ada, bob = sign_up(server, 2)
    table = call(ada, "POST", "tables", {"game": game}).json()
    commands = "tables/{id}/commands"
    responses = [
        call(ada, "GET", "me"),
        call(ada, "GET", "site"),
        call(ada, "GET", "games"),
        call(ada, "GET", "games/{game}", game=game),
        call(bob, "GET", "tables/{id}", **table),
        call(bob, "POST", "invitations/{code}", **table),
        call(bob, "POST", commands, order("join", window="open"), **table),
        call(ada, "POST", commands, order("add_bot", level="sharp"), **table),
        call(bob, "POST", commands, order("start"), **table),
        call(bob, "GET", "tables/{id}", **table),
        call(bob, "GET", f"tables?player={bob.id}"),
    ]
    statuses = [response.status_code for response in responses]
    assert statuses == [200, 200, 200, 200, 404, 200, 200, 200, 403, 200, 200]


def test_the_routes_and_frames_of_a_gathering(server, call, check):
    party = Gathered(server, 2, game="cake")
    with party.socket(party.organiser) as socket:
        [table] = party.start_round()
        check(socket.until(lambda update: update["view"]["progress"]), "GatheringFrame")
    requests = [
        ("POST", "gatherings", {"name": "Club", "game": "cake", "options": {}, "table_size": 3}),
        ("POST", "gatherings/{id}/commands", order("pause")),
        *(("GET", f"gatherings{page}") for page in ("", "/{id}", "/{id}/rounds")),
    ]
    assert all(call(party.organiser, *each, **party.opened).is_success for each in requests)
    for each in [
        ("POST", "tables/{id}/predictions", {"seat": 0}),
        ("GET", "tables/{id}/predictions"),
    ]:
        assert call(party.organiser, *each, **table).is_success


def test_a_closing_frame(server, check):
    with Client(server).socket({"id": uuid4()}) as socket:
        check(socket.next("closing"), "Frame")


def test_the_schema_is_strict_enough_to_notice_a_change(server, check):
    table = sign_up(server, 1)[0].host("cake")
    check(table, "Table")
    for change in ({"you": "first"}, {"play": {"mode": "cake"}}, {"options": {"colour": "red"}}):
        with pytest.raises(ValidationError):
            check(table | {"view": table["view"] | change}, "Table")


def test_the_schema_has_a_page_to_browse_it(server):
    page = Client(server).request("GET", "docs")
    assert page.status_code == 200
    assert "swagger-ui" in page.text
