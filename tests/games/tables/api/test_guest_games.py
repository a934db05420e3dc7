"""A guest who logs in to an existing account brings their games, and the log stays as it was."""

import json

import psycopg
import pytest

from tests.games.moderation.api_calls import PARENT, chat, make_child, sanction, say
from tests.support.accounts import PASSWORD, auth, signed_up
from tests.support.clients import Browser, Client, fresh_name, seated, sign_up, started
from tests.support.stored import played


@pytest.fixture
def guest(server):
    return Browser(server).become_guest(fresh_name())


def log_in_as(guest, account):
    """Gives the guest's key, and leaves their browser logged in to the account."""
    key = guest.post("me/guest-keys")["key"]
    assert auth(guest, "auth/login", username=account.name, password=PASSWORD) == (200,)
    return key


def games_of(client):
    return client.get("tables", player=client.id)["results"]


def stored_steps(server, table):
    with psycopg.connect(server.database_url) as connection:
        steps = "SELECT actor, events FROM events_step WHERE stream = %s ORDER BY version"
        return connection.execute(steps, [f"table:{table['id']}"]).fetchall()


def test_games_seats_packs_and_blocks_come_over_and_go_with_the_account(server, guest):
    account, (friend, pest) = signed_up(server), sign_up(server, 2)
    own, old = (played(server, [who, friend]) for who in (account, guest))
    live = started([guest, friend], "cake")
    say(guest, live, "Words of a guest")
    guest.post("packs", name="Mine", phrases=[{"text": text} for text in ("tea", "jam", "bun")])
    guest.request("PUT", f"me/blocks/{pest.id}")
    other_device = Client(server, guest.post("me/tokens", label="Old")["secret"])
    same_cookie = Browser(server)
    same_cookie.post("device-logins", key=guest.post("device-links")["url"].rpartition("/")[2])
    before, key = stored_steps(server, old), log_in_as(guest, account)
    for _ in range(2):
        account.post("me/guest-games", key=key)

    listed = games_of(account)
    assert [table["id"] for table in listed] == [live["id"], old["id"], own["id"]]
    assert {table["seats"][0]["player"] for table in listed} == {account.id}
    profile = account.get(f"players/{account.id}")
    assert [record["games"] for record in profile["records"]] == [2]
    assert [(rival["player"], rival["games"]) for rival in profile["rivals"]] == [(friend.id, 2)]
    view = account.table(live)["view"]
    assert (view["you"], view["host"], view["seats"][0]["bot"]) == (0, account.id, False)
    assert [pack["name"] for pack in account.get("packs")["results"]] == ["Mine"]
    assert [each["player"] for each in account.get("me/blocks")["results"]] == [pest.id]
    assert "Words of a guest" in json.dumps(account.get("me/export")["typed"])
    assert stored_steps(server, old) == before
    assert other_device.problem("GET", "me")[0] == same_cookie.problem("GET", "me")[0] == 401
    assert pest.problem("POST", "me/guest-games", json={"key": key}) == (403, "bad_link")

    account.request("DELETE", "me").raise_for_status()
    assert chat(friend, live) == [None]
    assert guest.name not in json.dumps(games_of(friend))


def test_a_private_game_that_has_ended_can_be_replayed_by_the_account(server, guest):
    account, table = signed_up(server), guest.host()
    guest.command(table, "leave")
    key = log_in_as(guest, account)
    assert account.problem("GET", f"tables/{table['id']}") == (404, "not_found")
    account.post("me/guest-games", key=key)
    assert account.replay(table, "all")


def test_there_is_no_key_for_an_account_or_for_a_guest_who_has_nothing(server, guest):
    [account] = sign_up(server, 1)
    account.host()
    assert guest.post("me/guest-keys") == account.post("me/guest-keys") == {"key": None}


def test_logging_in_sheds_no_mute_or_block_and_gets_a_child_past_no_parent(server, guest):
    account, [ada], [mod] = signed_up(server), sign_up(server, 1), sign_up(server, 1, "moderator")
    table = seated([ada, guest])
    ada.request("PUT", f"me/blocks/{guest.id}")
    mute, key = sanction(mod, guest, "mute"), log_in_as(guest, account)
    assert account.problem("POST", "me/guest-games", json={"key": key}) == (403, "muted")
    mod.post(f"moderation/sanctions/{mute['id']}/lift", reason="Over")

    make_child(account).post("me/guest-games", key=key, parent_password=PARENT)
    assert len(ada.table(table)["view"]["seats"]) == 1
    assert account.problem("GET", f"tables/{table['id']}") == (404, "not_found")
    assert account.id in [each["player"] for each in ada.get("me/blocks")["results"]]
