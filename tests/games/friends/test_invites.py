from datetime import UTC, datetime, timedelta

from tests.games.moderation.api_calls import PARENT, make_child
from tests.support.clients import sign_up
from tests.support.friends import ask, befriend, inbox, invite, news, told, two_friends
from tests.support.gatherings import Gathered
from tests.support.stored import played


def refusal(client, friend, table, kind="tables"):
    return client.problem("POST", f"{kind}/{table['id']}/invites", json={"player": friend.id})[1]


def test_an_invitation_admits_a_friend_and_tells_them_once_until_they_sit(server):
    ada, bo = two_friends(server)
    table = ada.host("cake")
    assert bo.problem("GET", f"tables/{table['id']}") == (404, "not_found")
    for _ in range(2):
        invite(ada, bo, table)
    [invited] = inbox(bo, "invited")
    assert (invited["table"], invited["game"], invited["sender"]) == (table["id"], "cake", ada.id)
    bo.post("notifications/read", table=table["id"])
    assert [(each["read"], each["current"]) for each in inbox(bo, "invited")] == [(True, True)]
    bo.command(table, "join")
    assert news(bo) == []


def test_who_cannot_invite_or_be_invited(server):
    ada, bo = two_friends(server)
    stranger, blocker = sign_up(server, 2)
    table = ada.host("cake")
    assert refusal(ada, stranger, table) == "not_friends"
    assert refusal(bo, ada, table) == "not_found"
    assert refusal(bo, ada, stranger.host("cake", "public")) == "not_seated"
    assert refusal(ada, bo, played(server, [ada, stranger])) == "game_over"

    bo.join(table)
    ada.command(table, "kick", seat=1)
    assert refusal(ada, bo, table) == "unwelcome"

    table = blocker.join(ada.host("cake"))
    blocker.request("PUT", f"me/blocks/{bo.id}")
    assert refusal(ada, bo, table) == "unwelcome"
    assert bo.problem("GET", f"tables/{table['id']}") == (404, "not_found")
    assert inbox(bo, "invited") == []


def test_a_child_needs_the_parent_to_invite_and_to_come(server):
    child, gran = sign_up(server, 2)
    ask(gran, make_child(child))
    ask(child, gran, parent_password=PARENT)

    theirs = gran.host("cake")
    invite(gran, child, theirs)
    assert child.problem("GET", f"tables/{theirs['id']}") == (403, "parent_needed")

    own = child.host("cake")
    assert refusal(child, gran, own) == "parent_needed"
    invite(child, gran, own, parent_password=PARENT)
    assert gran.command(own, "join")["view"]["seats"][0]["name"] == child.name


def test_a_gathering_invites_friends_and_warns_its_people_before_it_starts(server):
    ada, bo = two_friends(server)
    party = Gathered(server, 1, ada, starts_at=(datetime.now(UTC) + timedelta(days=1)).isoformat())
    assert refusal(ada, party.members[0], party.opened, "gatherings") == "not_friends"
    ada.post(f"{party.path}/invites", player=bo.id)
    assert told(bo, "invited")["gathering"] == party.id
    assert bo.get(party.path)["code"] == party.code

    [cy] = sign_up(server, 1)
    ada.post(f"{party.path}/invites", player=befriend(cy, ada)[0].id)
    assert news(cy) == ["friend_added", "invited"]
    party.command("set_time", starts_at=(datetime.now(UTC) + timedelta(minutes=5)).isoformat())
    assert told(cy, "gathering_soon")["gathering"] == party.id
    party.command("set_time", starts_at=None)
    assert news(cy) == ["friend_added", "invited"]


def test_a_rematch_is_told_to_those_who_did_not_follow_it(server):
    ada, bo, cy = sign_up(server, 3)
    table = played(server, [ada, bo, cy], visibility="private")
    rematch = {"id": ada.command(table, "rematch")["view"]["rematch"]}
    with cy.socket(rematch):
        assert told(bo, "rematch")["table"] == rematch["id"]
        assert inbox(ada) == inbox(cy) == []
