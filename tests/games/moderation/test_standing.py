"""What is in force is always what is shown, and ending a sanction undoes what it did."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.games.moderation.api_calls import decide, notices, report, sanction
from tests.support.clients import Browser, Client, fresh_name, sign_up, started


def in_an_hour():
    return (datetime.now(UTC) + timedelta(hours=1)).isoformat()


def lift(mod, given):
    mod.post(f"moderation/sanctions/{given['id']}/lift", reason="A mistake")


def test_with_two_bans_each_notice_and_appeal_names_its_own_and_says_which_holds(server, mod):
    [pest], [other] = sign_up(server, 1), sign_up(server, 1, "moderator")
    for_good = sanction(mod, pest, "ban", "Threats")
    brief = sanction(mod, pest, "ban", "Spam", until=in_an_hour())
    case = pest.post("appeals", sanction=brief["id"], reason="Sorry")["id"]
    against = other.get(f"moderation/reports/{case}")["against"]
    assert (against["id"], against["reason"], against["in_force"]) == (brief["id"], "Spam", True)
    decide(other, case, "resolve")

    told = [(n["kind"], n["sanction"]["id"], n["sanction"]["in_force"]) for n in notices(pest)]
    assert told == [
        ("lift", brief["id"], False),
        ("ban", brief["id"], False),
        ("ban", for_good["id"], True),
    ]
    assert [notice["appeal"] for notice in notices(pest)] == [None, None, for_good["id"]]
    assert pest.get("me")["banned_until"].startswith("9999")
    [lifted] = mod.get("moderation/log", q=pest.name, kind="lift")["results"]
    assert lifted["sanction"]["reason"] == "Spam"


def test_a_ban_in_force_is_listed_however_many_notices_have_come_since(server, mod):
    [pest] = sign_up(server, 1)
    sanction(mod, pest, "ban")
    for _ in range(51):
        sanction(mod, pest, "warn")
    assert [notice["kind"] for notice in notices(pest)] == ["warn"] * 50 + ["ban"]


def test_a_reporter_is_told_which_report_was_closed(server, mod):
    ada, pest = sign_up(server, 2)
    case = report(ada, pest, reason="Kept shouting")
    decide(mod, case, "dismiss")
    [about] = [notice["report"] for notice in notices(ada)]
    assert (about["id"], about["name"], about["reason"]) == (case, pest.name, "Kept shouting")


@pytest.mark.parametrize("kind", ["mute", "ban"])
def test_a_player_can_take_their_seat_back_once_a_sanction_is_lifted(server, mod, kind):
    pest, *_ = people = sign_up(server, 3)
    table = started(people, visibility="public")
    given = sanction(mod, pest, kind)
    assert people[1].table(table)["view"]["seats"][0]["bot"]
    assert pest.refusal(table, "join") == (403, {"mute": "muted", "ban": "banned"}[kind])
    lift(mod, given)
    assert not pest.command(table, "join")["view"]["seats"][0]["bot"]


def test_lifting_a_guests_ban_frees_the_others_at_that_address(database, start_server):
    site = start_server(database)
    [mod] = sign_up(site, 1, "moderator")
    first, second = (Browser(site).become_guest(fresh_name()) for _ in range(2))
    bans = [sanction(mod, first, "ban"), sanction(mod, second, "ban", until=in_an_hour())]
    neighbour, member = (Browser(site).become_guest(fresh_name()) for _ in range(2))
    member.post("me/account", name=member.name, password="a long loaf")
    public = mod.host("cake", "public")
    lift(mod, bans[0])
    assert neighbour.refusal(public, "join") == member.refusal(public, "join") == (403, "confined")
    with neighbour.socket(public) as socket:
        socket.next("heartbeat")
        lift(mod, bans[1])
        socket.next("revised")
        assert socket.command("join")["type"] == "accepted"
    assert member.join(public)


def test_a_reset_name_cannot_come_back_in_any_spelling_or_by_a_detour(server, mod):
    name = f"Gustin {fresh_name()[4:]}"
    guest = Browser(server).become_guest(name)
    mod.post(f"moderation/players/{guest.id}/reset-name", reason="Rude")
    refused = (400, "name_reset")
    for spelt in (name.upper(), name.replace("u", "u."), name.replace("i", "1")):
        assert guest.problem("PATCH", "me", json={"name": spelt}) == refused
    account = {"name": name.upper(), "password": "a long loaf"}
    assert guest.problem("POST", "me/account", json=account) == refused
    assert guest.request("PATCH", "me", json={"name": fresh_name()}).json()["shown_as"] is None
    assert guest.problem("PATCH", "me", json={"name": name}) == refused


def test_what_staff_wrote_for_the_site_outlasts_their_account(database, start_server):
    site = start_server(database)
    [pest], (mod, other) = sign_up(site, 1), sign_up(site, 2, "moderator")
    case = report(mod, pest, reason="My own words")
    sanction(mod, pest, "ban", "Threats")
    mod.post("moderation/announcements", text="Back at five")
    mod.request("DELETE", "me").raise_for_status()
    assert [each["reason"] for each in Client(site).get("notices")["results"]] == ["Back at five"]
    [ban] = notices(pest)
    assert ban["reason"] == ban["sanction"]["reason"] == "Threats"
    assert other.get(f"moderation/reports/{case}")["reason"] is None
    entries = other.get("moderation/log")["results"]
    assert {(each["reason"], each["moderator"]["name"]) for each in entries} == {
        ("Threats", None),
        ("Back at five", None),
    }
