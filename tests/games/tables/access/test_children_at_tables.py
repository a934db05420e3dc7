"""Walks every way into a table, to show that none gets round a child's parent."""

import json

import psycopg
import pytest

from tests.games.moderation.api_calls import PARENT, chat, make_child, say
from tests.support.clients import Browser, seated, sign_up, started

PARENT_NEEDED, NOT_OPEN = (403, "parent_needed"), (403, "not_open")


@pytest.fixture
def child(server):
    return make_child(*sign_up(server, 1))


def by_code(table):
    return f"invitations/{table['code']}"


def seat_key(host, table, seat):
    return host.post(f"tables/{table['id']}/seat-links", seat=seat)["url"].rpartition("/")[2]


def among_bots(host):
    table = host.host("cake")
    for _ in range(2):
        host.command(table, "add_bot")
    return host.command(table, "start", first=0)


def rematch(caller, table, **fields):
    return caller.table({"id": caller.command(table, "rematch", **fields)["view"]["rematch"]})


def players(client, table):
    return [seat["player"] for seat in client.table(table)["view"]["seats"] if not seat["bot"]]


def marked_pack(owner):
    phrases = [{"text": f"MARK {word}"} for word in ("tea", "jam", "bun")]
    return owner.post("packs", name="MARK pack", phrases=phrases)["id"]


def all_that_is_sent(reader, table, about):
    """Every answer and frame that could tell the reader of the table, or of a player."""
    at = f"tables/{table['id']}"
    paths = [at, f"{at}?as=public", f"{at}/chat", f"{at}/replay", "tables", "me/export"]
    paths += [f"players/{about.id}", f"players/{reader.id}", "leaderboards/cake"]
    if reader.table(table)["view"]["result"]:
        paths += [f"{at}/export", f"{at}/insight", f"{at}/replay?as=all"]
    with reader.socket(table, "?since=0") as socket:
        socket.next("presence")
    return json.dumps([socket.received, *map(reader.get, paths)])


def assert_shut_out(child, table):
    at = f"tables/{table['id']}"
    for path in ("", "?as=public", "/chat", "/replay", "/export", "/insight"):
        assert child.problem("GET", at + path) == PARENT_NEEDED
    assert child.problem("POST", f"{at}/chat", json={"reaction": "wow"}) == PARENT_NEEDED
    assert child.problem("POST", by_code(table)) == PARENT_NEEDED
    for command in ("join", "rematch"):
        assert child.refusal(table, command) == PARENT_NEEDED
    with child.socket(table) as socket:
        closing = socket.receive()
    assert (closing["code"], closing["params"]) == ("parent_needed", {"code": table["code"]})


def test_a_seat_link_takes_the_parents_password(server, child):
    [stranger] = sign_up(server, 1)
    table = among_bots(stranger)
    claim = {"key": seat_key(stranger, table, 1)}
    assert child.problem("POST", "seat-claims", json=claim) == PARENT_NEEDED
    guessed = claim | {"parent_password": "a guess"}
    assert child.problem("POST", "seat-claims", json=guessed) == (403, "wrong_password")
    assert child.problem("GET", f"tables/{table['id']}") == (404, "not_found")
    with stranger.socket(table) as socket:
        claimed = child.post("seat-claims", **claim, parent_password=PARENT)
        socket.until(lambda update: update["view"]["seats"][1]["name"] == child.name)
    assert (claimed["view"]["you"], claimed["sheltered"]) == (1, False)
    assert child.post("seat-claims", **claim)["view"]["you"] == 1


def test_a_used_seat_link_approves_nothing(server, child):
    stranger, quicker = sign_up(server, 2)
    table = among_bots(stranger)
    claim = {"key": seat_key(stranger, table, 1), "parent_password": PARENT}
    quicker.post("seat-claims", **claim)
    assert child.problem("POST", "seat-claims", json=claim) == (409, "link_used")
    assert child.problem("GET", f"tables/{table['id']}") == (404, "not_found")


def test_a_childs_code_and_seat_link_let_nobody_in_until_a_parent_approves(server, child):
    friend, other_child = sign_up(server, 2)
    tv, table = Browser(server).become_guest(), among_bots(child)
    claim = {"key": seat_key(child, table, 1)}
    for visitor in (friend, tv, make_child(other_child)):
        password = {"parent_password": PARENT}
        assert visitor.problem("POST", by_code(table), json=password) == NOT_OPEN
        assert visitor.problem("POST", "seat-claims", json=claim | password) == NOT_OPEN
        assert visitor.problem("GET", f"tables/{table['id']}") == (404, "not_found")
    assert "child" not in friend.request("POST", by_code(table)).text

    assert not child.post(by_code(table), parent_password=PARENT)["sheltered"]
    tv.post(by_code(table))
    friend.post("seat-claims", **claim)
    assert friend.replay(table)[-1]["view"]["seats"][0]["name"] == child.name
    assert other_child.problem("POST", by_code(table)) == PARENT_NEEDED


def test_hosting_without_a_seat_or_by_a_rematch_opens_nothing(server, child):
    [stranger] = sign_up(server, 1)
    first = among_bots(child)
    child.command(first, "leave")
    for table in (child.host(sit=False), first, rematch(child, first)):
        assert stranger.problem("POST", by_code(table), json={"latest": True}) == NOT_OPEN


def test_an_approval_covers_the_rematch_but_not_inviting_others_to_it_nor_another_table(
    server, child
):
    aunt, cousin = sign_up(server, 2)
    table = aunt.host("cake")
    child.post(by_code(table), parent_password=PARENT)
    child.command(table, "join")
    aunt.command(table, "start")
    for leaver in (aunt, child):
        leaver.command(table, "leave")
    again = rematch(child, table)
    assert aunt.command(again, "join")["view"]["seats"][0]["name"] == child.name
    assert again["may_not_invite"]
    assert cousin.problem("POST", by_code(again)) == (403, "not_open")
    assert cousin.post(by_code(table), latest=True)["id"] == table["id"]
    assert not child.post(by_code(again), parent_password=PARENT)["may_not_invite"]
    assert cousin.join(again)["view"]["seats"][0]["name"] == child.name
    assert child.problem("POST", by_code(aunt.host())) == PARENT_NEEDED


def test_quick_match_and_public_tables_show_nothing_of_a_child(server, child):
    [stranger] = sign_up(server, 1)
    kept_out = (403, "child_mode")
    assert child.problem("POST", "quick-match", json={"game": "breadcrumbs"}) == kept_out
    new = {"game": "breadcrumbs", "visibility": "public", "sit": False}
    assert child.problem("POST", "tables", json=new) == kept_out
    table = seated([child, stranger], "cake", "public")
    child.post(by_code(table), parent_password=PARENT)  # A public table cannot be approved.
    child.command(table, "start")
    with child.socket(table):
        for leaver in (stranger, child):
            leaver.command(table, "leave")
        assert child.name not in all_that_is_sent(stranger, table, child)
    assert child.refusal(table, "rematch", game="breadcrumbs") == kept_out


def test_turning_child_mode_on_takes_the_child_out_of_what_they_could_not_enter_alone(server):
    child, *others = sign_up(server, 3)
    ada = others[0]
    leaves = [
        started([ada, child, others[1]], visibility="public"),
        seated([child, ada], visibility="public"),
        started([child, ada], "cake"),
        seated([ada, child], "cake"),
        ada.join(child.host("cake", sit=False)),
    ]
    stays = [started([child, ada], "cake", "public"), among_bots(child)]
    with child.socket(leaves[2]) as socket, ada.socket(leaves[0]) as strangers:
        socket.next("heartbeat")
        strangers.next("heartbeat")
        make_child(child)
        assert socket.next("closing")["code"] == "parent_needed"
        strangers.until(lambda update: update["view"]["seats"][1]["bot"])
    assert "child" not in "".join(strangers.received)
    for table in leaves:
        assert child.id not in (*players(ada, table), ada.table(table)["view"]["host"])
    assert all(child.id in players(child, table) for table in stays)
    for table in leaves[:2]:
        assert child.refusal(table, "join") == (403, "child_mode")
    for table in leaves[2:]:
        assert_shut_out(child, table)
        child.post(by_code(table), parent_password=PARENT)
        assert child.command(table, "join")["view"]["you"] is not None


def test_an_approval_ends_with_child_mode(server, child):
    table = sign_up(server, 1)[0].host()
    child.post(by_code(table), parent_password=PARENT)
    child.request("PUT", "me/child-mode", json={"on": False, "parent_password": PARENT})
    assert_shut_out(make_child(child), table)


def test_earlier_tables_and_their_rematches_show_nothing_that_the_child_typed(server):
    child, ada = sign_up(server, 2)
    table = seated([child, ada], pack=marked_pack(child))
    child.command(table, "add_local_seat", name="MARK sister")
    say(child, table, "MARK chat")
    child.command(table, "start", first=0)
    for leaver in (ada, child):
        leaver.command(table, "leave")
    assert all(
        f"MARK {w}" in all_that_is_sent(ada, table, child) for w in ("sister", "chat", "pack")
    )

    with ada.socket(table) as socket:
        socket.next("heartbeat")
        make_child(child)
        socket.next("revised")
    again = rematch(ada, table)
    assert (players(ada, again), again["view"]["pack"]) == ([ada.id], None)
    for each in (table, again):
        sent = all_that_is_sent(ada, each, child)
        assert "MARK" not in sent
        assert child.name not in sent
        assert_shut_out(child, each)
    assert ada.name not in json.dumps([child.get("tables"), child.get("me/export")])


def test_a_child_whom_the_release_let_share_a_table_is_hidden_and_must_ask(server):
    """Child mode is set in the database here, so that nothing takes the child out."""
    child, ada, newcomer = sign_up(server, 3)
    [lender] = map(make_child, sign_up(server, 1))
    table = seated([ada, child], "cake")
    child.command(table, "add_local_seat", name="MARK sister")
    ada.command(table, "make_host", seat=1)
    with psycopg.connect(server.database_url) as connection:
        connection.execute(
            "UPDATE players_player SET parent_password ="
            " (SELECT parent_password FROM players_player WHERE id = %s) WHERE id = %s",
            [lender.id, child.id],
        )
    with ada.socket(table) as socket:
        socket.next("heartbeat")
        child.request("PUT", f"me/blocks/{lender.id}")  # This has the server look the child up.
        socket.next("revised")
        sent = all_that_is_sent(ada, table, child)
        assert "MARK" not in sent
        assert child.name not in sent
        assert newcomer.problem("POST", by_code(table)) == NOT_OPEN
        assert_shut_out(child, table)

        child.post(by_code(table), parent_password=PARENT)
        socket.until(lambda update: update["view"]["seats"][1]["name"] == child.name)
    say(child, table, "Hello")
    assert chat(ada, table) == ["Hello"]
