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


def test_the_lobby_stores_no_code_and_nothing_that_anyone_typed(server):
    [ada] = sign_up(server, 1)
    table = ada.command(ada.host(), "add_local_seat", name="Little Kit")
    page = ada.request("GET", "tables", params={"player": ada.id})
    assert page.json()["results"][0]["seats"][1]["local"]
    assert table["code"] not in page.text
    with psycopg.connect(server.database_url) as connection:
        rows = connection.execute("SELECT t::text FROM tables_listing AS t").fetchall()
    assert table["id"] in str(rows)
    assert "Little Kit" not in str(rows)


def local_names(client, **filters):
    [table] = client.get("tables", **filters)["results"]
    return [seat["local_name"] for seat in table["seats"]]


def test_local_seats_are_named_to_those_who_may_read_what_their_owner_types(server):
    ada, bob, cat = sign_up(server, 3)
    [moderator] = sign_up(server, 1, role="moderator")
    table = seated([ada, bob, cat], "cake")
    for name in ("Gone", "Kit"):
        ada.command(table, "add_local_seat", name=name)
    ada.command(table, "remove_seat", seat=3)
    cat.request("PUT", f"me/blocks/{ada.id}").raise_for_status()
    assert local_names(bob, player=bob.id) == [None, None, None, "Kit"]
    assert local_names(cat, player=bob.id) == [None] * 4
    [found] = moderator.get("moderation/search", q=table["code"])["tables"]
    assert found["seats"][3]["local_name"] is None

    with psycopg.connect(server.database_url) as connection:
        connection.execute("UPDATE events_text SET hidden = true WHERE author = %s", [ada.id])
    assert local_names(bob, player=bob.id) == [None] * 4


def test_local_seats_keep_their_names_in_a_rematch(server):
    [ada] = sign_up(server, 1)
    pack = ada.post("packs", name="Food", phrases=[{"text": t} for t in ("tea", "jam", "bun")])
    table = ada.host(pack=pack["id"])
    for name in ("Kit", "Fig"):
        ada.command(table, "add_local_seat", name=name)
    for kind in ("start", "leave", "rematch"):
        ada.command(table, kind)
    assert local_names(ada, player=ada.id, status="open")[0] is None
    assert local_names(ada, player=ada.id, status="open")[1:] == ["Kit", "Fig"]


def test_an_organiser_keeps_a_table_that_they_hand_over_and_games_of_bots_can_be_left_out(server):
    ada, bob = sign_up(server, 2)
    organised, watched = ada.host("cake", sit=False), ada.host("cake", sit=False)
    bob.join(organised)
    ada.command(organised, "make_host", seat=0)
    for _ in range(2):
        ada.command(watched, "add_bot")
    both = [watched["id"], organised["id"]]
    assert ids(ada, player=ada.id, bots_only=False) == both
    ada.command(watched, "start")
    assert ids(ada, player=ada.id) == both
    assert ids(ada, player=ada.id, bots_only=False) == [organised["id"]]
    assert ids(ada, player=ada.id, bots_only=True) == [watched["id"]]


@pytest.mark.parametrize(
    "query", ["status=over", "player=ada", "game=cake%00", "before=-1", f"before={2**64}"]
)
def test_a_senseless_filter_is_named(server, query):
    refused = Client(server).request("GET", f"tables?{query}")
    assert (refused.status_code, refused.json()["code"]) == (400, "malformed")
    assert query.partition("=")[0] in refused.json()["detail"]
