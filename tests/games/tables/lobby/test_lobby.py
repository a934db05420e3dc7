import psycopg
import pytest

from tests.support.clients import Client, seated, sign_up, started


def ids(client, **filters):
    return [table["id"] for table in client.get("tables", **filters)["results"]]


def test_people_see_their_own_acts_at_once_through_any_process(server, twin):
    ada, bob, cat = sign_up(server, 3)
    table = ada.host("cake", "public")
    acts = [
        (bob, "join", {}),
        (ada, "add_bot", {}),
        (cat, "join", {}),
        (ada, "set_options", {"options": {"timer_seconds": 600}}),
        (ada, "lock", {}),
        (ada, "leave", {}),
        (bob, "start", {}),
        (cat, "leave", {}),
        (bob, "leave", {}),
    ]
    for who, kind, fields in acts:
        view = who.command(table, kind, **fields)["view"]
        [listed] = who.at(twin).get("tables", player=bob.id)["results"]
        for fact in ("game", "status", "options", "host", "locked", "max_seats", "result"):
            assert listed[fact] == view[fact]
        assert [(s["player"], s["name"]) for s in listed["seats"]] == [
            (s["player"], s["name"]) for s in view["seats"]
        ]
    assert listed["opened_at"] < listed["started_at"] < listed["ended_at"]
    assert (ids(ada, player=ada.id), ids(cat, player=cat.id)) == ([], [table["id"]])


def test_tables_come_newest_first_and_filters_combine(server):
    ada, bob = sign_up(server, 2)
    waiting = ada.host("breadcrumbs", "public")["id"]
    playing = started([bob, ada], "cake", "public")["id"]
    watched = ada.host("cake", "public", sit=False)["id"]
    private = seated([ada, bob], "cake")["id"]
    nobody = Client(server)
    assert ids(bob, player=ada.id) == [private, watched, playing, waiting]
    assert ids(nobody, player=ada.id) == [watched, playing, waiting]
    assert ids(nobody, player=bob.id) == [playing]
    assert ids(nobody, player=ada.id, game="cake") == [watched, playing]
    assert ids(nobody, player=ada.id, status="open") == [watched, waiting]
    assert ids(nobody, player=ada.id, status="open", game="cake") == [watched]
    assert ids(nobody, player=ada.id, status="finished") == []


def test_paging_keeps_the_filters_and_is_not_upset_by_a_new_table(server):
    ada, *hosts = sign_up(server, 3)
    made = [ada.host("cake", "public")]
    made += [ada.command(hosts[n % 2].host("cake", "public"), "join") for n in range(30)]
    first = ada.get("tables", player=ada.id)
    ada.host("cake", "public")
    second = ada.get(first["next"])
    assert (len(first["results"]), second["next"]) == (30, None)
    listed = [table["id"] for page in (first, second) for table in page["results"]]
    assert listed == [table["id"] for table in reversed(made)]


def test_the_lobby_holds_no_code_and_nothing_that_anyone_typed(server):
    [ada] = sign_up(server, 1)
    table = ada.command(ada.host(), "add_local_seat", name="Little Kit")
    page = ada.request("GET", "tables", params={"player": ada.id})
    assert page.json()["results"][0]["seats"][1]["local"]
    assert table["code"] not in page.text
    with psycopg.connect(server.database_url) as connection:
        rows = connection.execute("SELECT t::text FROM tables_listing AS t").fetchall()
    assert table["id"] in str(rows)
    assert "Little Kit" not in str(rows)


@pytest.mark.parametrize(
    "query", ["status=over", "player=ada", "game=cake%00", "before=-1", f"before={2**64}"]
)
def test_a_senseless_filter_is_named(server, query):
    refused = Client(server).request("GET", f"tables?{query}")
    assert (refused.status_code, refused.json()["code"]) == (400, "malformed")
    assert query.partition("=")[0] in refused.json()["detail"]
