from tests.events.notes import query
from tests.games.moderation.api_calls import PARENT, make_child, sanction
from tests.support.clients import Browser, fresh_name, sign_up, started
from tests.support.friends import ask, befriend, friends_of, inbox, news, two_friends
from tests.support.servers import wait_until


def requests_of(client):
    found = client.get("me/friend-requests")["results"]
    return {each["player"]: each["incoming"] for each in found}


def refusal(client, other, **body):
    return client.problem("PUT", f"me/friends/{other.id}", json=body)


def block(client, other, method="PUT"):
    client.request(method, f"me/blocks/{other.id}").raise_for_status()


def test_a_friendship_takes_both_sides_and_either_can_end_it(server):
    ada, bo = sign_up(server, 2)
    for _ in ("asked", "asked again"):
        ask(ada, bo)
    assert friends_of(ada) == friends_of(bo) == {}
    assert (requests_of(ada), requests_of(bo)) == ({bo.id: False}, {ada.id: True})
    [request] = inbox(bo)
    assert (request["kind"], request["sender"], request["read"]) == (
        "friend_request",
        ada.id,
        False,
    )
    assert bo.post("me/check-ins") == {"unread": 1}

    ask(bo, ada)
    assert friends_of(ada)[bo.id]["name"] == bo.name
    assert (news(ada), news(bo), requests_of(bo)) == (["friend_added"], [], {})
    assert bo.post("me/check-ins") == {"unread": 0}

    bo.request("DELETE", f"me/friends/{ada.id}").raise_for_status()
    assert friends_of(ada) == requests_of(ada) == requests_of(bo) == {}
    assert news(ada) == []


def test_friends_need_an_account_each_and_a_muted_player_asks_nobody(server):
    [ada, bo], guest = sign_up(server, 2), Browser(server).become_guest(fresh_name())
    assert refusal(ada, ada) == (404, "not_found")
    assert refusal(ada, guest) == (409, "not_an_account")
    assert refusal(guest, ada) == (403, "account_needed")
    sanction(sign_up(server, 1, "moderator")[0], ada, "mute")
    assert refusal(ada, bo) == (403, "muted")


def test_a_block_ends_a_friendship_and_bars_another_in_both_directions(server):
    ada, bo = two_friends(server)
    block(bo, ada)
    assert friends_of(ada) == friends_of(bo) == requests_of(ada) == requests_of(bo) == {}
    assert inbox(ada) == inbox(bo) == []
    assert refusal(ada, bo)[1] == refusal(bo, ada)[1] == "unwelcome"
    block(bo, ada, "DELETE")
    assert (friends_of(ada), news(ada), news(bo)) == ({}, [], [])


def test_requests_are_limited_for_each_player_and_for_each_pair_but_answers_are_not(server):
    ada, bo, *others = sign_up(server, 32)
    for _ in range(3):
        ask(bo, ada)
        ada.request("DELETE", f"me/friends/{bo.id}")
    assert refusal(bo, ada) == (429, "too_fast")
    for other in others:
        ask(ada, other)
    assert refusal(ada, bo) == (429, "too_fast")
    [late] = sign_up(server, 1)
    assert late.id in friends_of(befriend(late, ada)[1])


def test_a_childs_friends_need_the_parent_and_no_stranger_reaches_the_child(server):
    child, old_friend = two_friends(server)
    make_child(child)
    assert friends_of(child) == friends_of(old_friend) == {}

    [gran] = sign_up(server, 1)
    ask(gran, child)
    assert requests_of(child) == {}
    assert gran.id not in str(inbox(child))
    assert child.name not in gran.request("GET", "me/friend-requests").text
    assert refusal(child, gran) == (403, "parent_needed")
    assert refusal(child, gran, parent_password="a guess") == (403, "wrong_password")
    ask(child, gran, parent_password=PARENT)
    assert friends_of(child)[gran.id]["name"] == gran.name
    assert friends_of(gran)[child.id]["name"] == child.name


def test_friends_see_who_is_online_and_at_which_public_table_unless_that_is_hidden(server, twin):
    ada, bo = two_friends(server)

    def seen():
        friend = friends_of(ada.at(twin))[bo.id]
        return friend["online"], friend["table"]

    assert seen() == (False, None)
    private, public = started([bo, *sign_up(server, 1)], "cake"), bo.host("cake", "public")
    with bo.socket(private):
        wait_until(lambda: seen() == (True, None))
        with bo.socket(public):
            wait_until(lambda: seen() == (True, public["id"]))
            bo.request("PUT", "me/online-status", json={"hidden": True})
            assert seen() == (False, None)
    bo.request("PUT", "me/online-status", json={"hidden": False})
    wait_until(lambda: seen() == (False, None))
    bo.post("me/check-ins")
    assert seen() == (True, None)


def test_the_data_download_has_it_all_and_erasure_leaves_none_of_it(server):
    ada, bo = two_friends(server)
    ada.post("me/check-ins")
    table = ada.host("cake")
    with ada.socket(table):
        wait_until(lambda: ada.get("me/export")["last_visits"])
    data = ada.get("me/export")
    assert (data["friends"], data["notifications"][0]["kind"]) == ([bo.id], "friend_added")
    wait_until(lambda: not query(server.database_url, HERE, ada.id))
    ada.request("DELETE", "me").raise_for_status()
    assert (friends_of(bo), inbox(bo)) == ({}, [])
    for name in TABLES:
        left = query(server.database_url, f"SELECT FROM {name} AS t WHERE t::text ~ %s", ada.id)
        assert left == [], name


HERE = "SELECT FROM tables_lastseen WHERE player = %s AND here_until > now()"
TABLES = (
    *("players_friendship", "friends_onlinestatus", "tables_lastseen"),
    *("notifications_notification", "notifications_preferences"),
)
