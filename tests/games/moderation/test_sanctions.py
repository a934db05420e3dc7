from datetime import UTC, datetime, timedelta
from uuid import uuid4

import psycopg
import pytest

from tests.games.moderation.api_calls import decide, notices, sanction, say
from tests.support.api_play import at_the_first_clue
from tests.support.clients import Browser, fresh_name, sign_up, started


def test_a_ban_closes_sockets_in_another_worker_and_the_table_plays_on(server, twin, mod):
    ada, pest = sign_up(server, 2)
    table, elsewhere = started([ada, pest], "cake"), ada.host(visibility="public")
    until = (datetime.now(UTC) + timedelta(days=1)).isoformat().replace("+00:00", "Z")
    with pest.at(twin).socket(table) as playing, pest.at(twin).socket(elsewhere) as watching:
        for socket in (playing, watching):
            socket.next("heartbeat")
        sanction(mod, pest, "ban", "Spam", until=until)
        assert watching.next("notice") == {
            "type": "notice",
            "kind": "ban",
            "reason": "Spam",
            "until": until,
        }
        assert watching.next("closing")["code"] == "banned"
        assert playing.next("closing")["code"] in ("banned", "barred")
    assert pest.at(twin).problem("POST", "tables", json={"game": "cake"}) == (403, "banned")
    view = ada.table(table)["view"]
    assert (view["status"], view["seats"][1]["bot"]) == ("playing", True)
    assert pest.get("me")["banned_until"] == until


def test_a_sanction_ends_by_itself_and_the_longest_of_two_stands(server, mod):
    [pest] = sign_up(server, 1)
    soon = (datetime.now(UTC) + timedelta(hours=1)).isoformat()
    for_good = sanction(mod, pest, "ban")
    sanction(mod, pest, "ban", until=soon)
    assert pest.get("me")["banned_until"].startswith("9999")
    mod.post(f"moderation/sanctions/{for_good['id']}/lift", reason="Too harsh")
    assert datetime.fromisoformat(pest.get("me")["banned_until"]) == datetime.fromisoformat(soon)
    with psycopg.connect(server.database_url) as connection:
        connection.execute(
            "UPDATE players_player SET banned_until = now() WHERE id = %s", [pest.id]
        )
    assert pest.host()


def test_a_muted_player_reaches_no_stranger_by_chat_clue_guess_or_name(server, mod):
    pest, *others = sign_up(server, 3)
    public, private = (started([pest, *others], visibility=v) for v in ("public", "private"))
    cake = started([pest, others[0]], "cake", "public")
    sanction(mod, pest, "mute")
    assert others[0].table(public)["view"]["seats"][0]["bot"]
    assert not others[0].table(cake)["view"]["seats"][0]["bot"]
    muted = (403, "muted")
    assert pest.problem("POST", f"tables/{cake['id']}/chat", json={"text": "Oi"}) == muted
    assert pest.refusal(others[0].host(visibility="public"), "join") == muted
    assert pest.problem("POST", "quick-match", json={"game": "breadcrumbs"}) == muted
    assert (
        pest.problem("POST", "tables", json={"game": "breadcrumbs", "visibility": "public"})
        == muted
    )
    assert pest.problem("PATCH", "me", json={"name": fresh_name()}) == muted
    pest.command(private, "choose_phrase", index=0)
    assert pest.command(private, "give_clue", text="Among friends")


def test_a_guests_ban_marks_the_browser_and_keeps_the_address_to_private_tables(
    database, start_server
):
    site = start_server(database)
    [mod], earlier = sign_up(site, 1, role="moderator"), Browser(site).become_guest(fresh_name())
    pest = Browser(site).become_guest(fresh_name())
    ban = sanction(mod, pest, "ban")
    pest.request("DELETE", f"{site.url}/auth/browser/v1/auth/session")
    assert pest.problem("POST", "guests", json={"name": fresh_name()}) == (403, "banned")
    signup = {"username": fresh_name(), "password": "a long loaf"}
    refused = pest.request("POST", f"{site.url}/auth/browser/v1/auth/signup", json=signup)
    assert refused.json()["errors"][0]["code"] == "banned"

    neighbour, public = Browser(site).become_guest(fresh_name()), earlier.host("cake", "public")
    assert neighbour.refusal(public, "join") == (403, "confined")
    whisper = {"text": "Oi", "channel": "spectators"}
    assert neighbour.problem("POST", f"tables/{public['id']}/chat", json=whisper) == (
        403,
        "confined",
    )
    assert say(neighbour, neighbour.join(earlier.host()), "Hello")
    mod.post(f"moderation/sanctions/{ban['id']}/lift", reason="Mistaken")
    assert pest.become_guest(fresh_name()).join(public)


def test_an_appeal_is_made_once_and_goes_to_another_moderator(server, mod):
    [pest], [other] = sign_up(server, 1), sign_up(server, 1, role="moderator")
    sanction(mod, pest, "ban", "Spam")
    [told] = notices(pest)
    assert (told["kind"], told["reason"], told["until"]) == ("ban", "Spam", None)
    appeal = {"sanction": told["appeal"], "reason": "It was my cat"}
    case = pest.post("appeals", **appeal)["id"]
    assert pest.problem("POST", "appeals", json=appeal) == (409, "appealed_already")
    verdict = {"decision": "dismiss", "reason": "No"}
    assert mod.problem("POST", f"moderation/reports/{case}/decision", json=verdict) == (
        403,
        "own_sanction",
    )
    decide(other, case, "resolve")
    assert [notice["kind"] for notice in notices(pest)] == ["lift", "ban"]
    assert pest.host()


def test_staff_are_out_of_a_moderators_reach_and_every_act_needs_a_reason(server, mod):
    [pest], [peer], [boss] = (
        sign_up(server, 1, role) for role in ("player", "moderator", "administrator")
    )

    def attempt(by, on, reason="Because"):
        return by.problem(
            "POST", "moderation/sanctions", json={"player": on.id, "kind": "warn", "reason": reason}
        )

    assert attempt(mod, peer) == attempt(mod, boss) == attempt(mod, mod) == (403, "staff")
    assert attempt(mod, pest, " ") == (409, "blank")
    assert sanction(boss, peer, "warn")


def test_a_sanction_sent_twice_is_one_entry_in_a_log_that_cannot_be_edited(server, mod):
    [pest], request, reason = sign_up(server, 1), str(uuid4()), f"Reason {uuid4()}"
    assert sanction(mod, pest, "warn", reason, id=request) == sanction(
        mod, pest, "warn", reason, id=request
    )
    [entry] = mod.get("moderation/log", q=reason[3:])["results"]
    assert [entry] == mod.get("moderation/log", q=pest.name.upper(), kind="warn")["results"]
    assert (entry["moderator"]["name"], entry["player"]["id"]) == (mod.name, pest.id)
    with (
        psycopg.connect(server.database_url) as db,
        pytest.raises(psycopg.errors.RestrictViolation),
    ):
        db.execute("DELETE FROM events_step WHERE position = %s", [entry["position"]])


def test_a_revoked_token_and_a_logout_close_their_sockets(server, twin):
    guest = Browser(server).become_guest(fresh_name())
    table, program = guest.host(), sign_up(server, 1)[0]
    program.headers = {"Authorization": f"Bearer {guest.post('me/tokens', label='Mine')['secret']}"}
    with program.socket(table) as by_token, guest.socket(table) as by_cookie:
        for socket in (by_token, by_cookie):
            socket.next("heartbeat")
        [token] = guest.get("me/tokens")["results"]
        guest.request("DELETE", f"me/tokens/{token['id']}")
        assert by_token.next("closing")["code"] == "bad_token"
        assert by_cookie.command("add_bot")["type"] == "accepted"
        guest.request("DELETE", f"{server.url}/auth/browser/v1/auth/session")
        assert by_cookie.next("closing")["code"] == "login_changed"


def test_a_reset_name_changes_at_once_at_a_live_table_until_another_is_chosen(server, twin, mod):
    (pest, ada, _), table = at_the_first_clue(server)

    def called(update):
        return update["view"]["seats"][0]["name"]

    with ada.at(twin).socket(table) as socket:
        socket.next("heartbeat")
        mod.post(f"moderation/players/{pest.id}/reset-name", reason="Rude name")
        assert (
            called(socket.until(lambda update: called(update) != pest.name))
            == pest.get("me")["shown_as"]
        )
        assert pest.problem("PATCH", "me", json={"name": pest.name}) == (400, "name_reset")
        name = pest.request("PATCH", "me", json={"name": fresh_name()}).json()["name"]
        socket.until(lambda update: called(update) == name)
