import pytest
from msgspec.structs import asdict

from tests.support.api_play import at_the_first_clue, told
from tests.support.clients import Client, seated, sign_up, started
from tests.support.direct_log import DirectLog

IN_PROGRESS = (403, "game_in_progress")


def refusal(client, table, query):
    return client.problem("GET", f"tables/{table['id']}/replay?{query}")


@pytest.mark.parametrize("game", ["breadcrumbs", "cake"])
def test_until_the_end_there_is_only_the_public_view_and_ones_own(server, game):
    ada, *others = sign_up(server, 3)
    table = started([ada, *others], game, "public")
    assert ada.replay(table, "seat:0")[-1]["view"] == table["view"]
    assert ada.get(f"tables/{table['id']}/replay")["results"] == Client(server).replay(table)
    for perspective in ("all", "seat:1", "seat:01", "seat:1%0A"):
        assert refusal(ada, table, f"as={perspective}") == IN_PROGRESS
    for outsider in (Client(server), *sign_up(server, 1, role="administrator")):
        for perspective in ("all", "seat:0"):
            assert refusal(outsider, table, f"as={perspective}") == IN_PROGRESS


def test_a_shared_device_may_replay_each_of_its_seats(server):
    ada, bob = sign_up(server, 2)
    table = seated([ada, bob], "cake")
    ada.command(table, "add_local_seat", name="Kit")
    ada.command(table, "start")
    assert ada.replay(table, "seat:2")[-1]["view"]["you"] == 2
    assert refusal(bob, table, "as=seat:2") == IN_PROGRESS


def test_after_the_end_anyone_who_may_see_the_table_has_every_perspective(server):
    players = sign_up(server, 2)
    table = started(players, "cake", "public")
    solution = asdict(DirectLog(server, table).table.play.solution)
    players[table["view"]["play"]["turn"]].command(table, "accuse", **solution)

    def solutions(perspective):
        steps = Client(server).replay(table, perspective)[-2:]
        return [step["view"]["play"]["solution"] for step in steps]

    assert solutions("all") == [solution, solution]
    assert solutions("public") == solutions("seat:0") == solutions("seat:1") == [None, solution]


def test_an_abandoned_game_keeps_its_replay(server):
    players, table = at_the_first_clue(server)
    for player in players:
        player.command(table, "leave")
    steps = players[1].replay(table, "all")
    assert told(steps)[-1] == "table_abandoned"
    assert steps[table["version"] - 1]["view"]["play"]["phrase"] == table["view"]["play"]["phrase"]


def test_a_seats_replay_follows_its_player_through_a_renumbering(server):
    ada, bob, cat = sign_up(server, 3)
    table = seated([ada, bob, cat], "cake")
    bob.command(table, "leave")
    ada.command(table, "start")
    assert [step["view"]["you"] for step in cat.replay(table, "seat:1")] == [None, None, 2, 1, 1]


def test_a_long_replay_comes_in_pages_from_any_version(server):
    [ada] = sign_up(server, 1)
    table = ada.host()
    DirectLog(server, table).pad(until=501)
    route = f"tables/{table['id']}/replay"
    steps = ada.replay(table, "seat:0")
    assert [(step["version"], step["view"]["you"]) for step in steps] == [
        (version, 0) for version in range(1, 502)
    ]
    rest = ada.get(f"{route}?from=2")
    assert (rest["results"][0]["version"], len(rest["results"]), rest["next"]) == (2, 500, None)
    assert ada.get(f"{route}?from={10**18}") == {"results": [], "next": None}


def test_a_senseless_perspective_or_version_is_refused(server):
    [ada] = sign_up(server, 1)
    table = ada.host()
    for query in ("as=me", "as=seat:-1", "as=seat:", "as=seat:٣", "from=-1", "from=start"):
        assert refusal(ada, table, query) == (400, "malformed")
    assert refusal(ada, table, "as=seat:1") == (404, "not_found")
