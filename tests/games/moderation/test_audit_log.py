"""Every act of staff is in the log once, says what it changed, and tells nobody too much."""

import json
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from tests.conftest import new_database
from tests.games.moderation.api_calls import decide, lines, notices, report, sanction, say
from tests.games.moderation.test_who_may import API, STAFF
from tests.support.accounts import signed_up, turn_on_two_factor
from tests.support.clients import Client, seated, sign_up, started
from tests.support.servers import Server


@pytest.fixture(scope="module")
def site(cluster):
    with new_database(cluster) as url:
        site = Server(url)
        try:
            yield site.start()
        finally:
            site.stop()


@pytest.fixture(scope="module")
def owner(site):
    return sign_up(site, 1, "administrator")[0]


def log(reader, **filters):
    return reader.get("moderation/log", **filters)["results"]


def test_every_act_counts_once_when_it_is_sent_several_times_at_once_and_again_later(site, owner):
    ada, pest, _ = people = sign_up(site, 3)
    table, locked_out = started(people, "cake", "public"), signed_up(site)
    turn_on_two_factor(locked_out)
    say(pest, table, "Rude words")
    at, why = f"moderation/tables/{table['id']}", {"reason": "Because"}
    case, warning = report(ada, pest), sanction(owner, ada, "warn")["id"]
    pack = pest.post("packs", name="Rude", phrases=[{"text": text} for text in "abc"])["id"]
    acts = {
        f"POST moderation/packs/{pack}/unshare": why,
        f"POST moderation/reports/{case}/decision": why | {"decision": "claim"},
        f"POST {at}/hide": why | {"label": lines(owner, table)[0]["label"]},
        f"POST {at}/remove": why | {"player": pest.id},
        f"POST {at}/stop": why,
        "POST moderation/sanctions": why | {"player": pest.id, "kind": "ban"},
        f"POST moderation/sanctions/{warning}/lift": why,
        f"POST moderation/players/{pest.id}/reset-name": why,
        "POST moderation/announcements": {"text": "Hello"},
        "POST moderation/announcements/withdraw": {},
        "PUT moderation/rules": why | {"rules": ["Be kind"], "blocked_words": []},
        "PATCH site": {"name": "The Bakery"},
        "POST reset-links": {"name": ada.name},
        "POST site/roles": {"name": ada.name, "role": "moderator"},
        "POST site/recoveries": {"name": locked_out.name, "clear": "two_factor"},
        "POST site/invitations": {},
        "PUT site/providers/discord": {"client_id": "a", "secret": "b"},
    }
    of_staff = [m for each in API.values() for m, who in each.items() if who and who <= STAFF]
    # A DELETE, and the PUT of a logo, change nothing the second time, and so take no id.
    assert len(acts) == len([each for each in of_staff if each not in ("GET", "DELETE")]) - 1

    for route, fields in acts.items():
        before, body = log(owner), fields | {"id": str(uuid4())}

        def send(_, route=route, body=body):
            return owner.request(*route.split(), json=body)

        with ThreadPoolExecutor() as threads:
            answers = [*threads.map(send, range(3)), send(None)]
        assert all(answer.is_success for answer in answers), (route, [a.text for a in answers])
        assert len(log(owner)) == len(before) + 1, route
    assert [notice["kind"] for notice in notices(pest)].count("ban") == 1
    assert Client(site).get("notices")["results"] == []
    assert site.run("rebuild", "--check").returncode == 0


def test_an_entry_says_what_was_changed(site, owner):
    def last_changes():
        return [tuple(change.values()) for change in log(owner)[0]["changes"]]

    for rules, words in ((["Be kind", "No spam"], []), (["Be kind", "No cheats"], ["frob"])):
        edited = {"rules": rules, "blocked_words": words, "reason": "Tidying"}
        owner.request("PUT", "moderation/rules", json=edited).raise_for_status()
    assert last_changes() == [("rules", "No spam", "No cheats"), ("blocked_words", None, "frob")]
    owner.request("PATCH", "site", json={"guests": False, "signups": True}).raise_for_status()
    assert last_changes() == [("guests", "on", "off")]
    assert log(owner)[0]["reason"] is None
    provider = {"client_id": "our-id", "secret": "our-secret"}
    owner.request("PUT", "site/providers/google", json=provider).raise_for_status()
    owner.request("PUT", "site/providers/google", json=provider | {"secret": "another"})
    [(_, before, after)] = last_changes()
    assert before != after
    assert after.startswith("Google our-id")
    assert "our-secret" not in json.dumps([log(owner), owner.get("site/providers")])


def test_a_hide_shows_its_text_except_to_a_moderator_who_is_playing_there(site, owner):
    [watcher], [playing] = sign_up(site, 1), sign_up(site, 1, "moderator")
    table = seated([playing], "cake", "public")
    say(watcher, table, "It is the fox", channel="spectators")
    [line] = lines(owner, table)
    owner.post(f"moderation/tables/{table['id']}/hide", label=line["label"], reason="Spoiler")
    assert [log(reader)[0]["text"] for reader in (owner, playing)] == ["It is the fox", None]
    watcher.request("DELETE", "me").raise_for_status()
    assert log(owner)[0]["text"] is None


def test_a_reported_moderator_cannot_read_of_it_in_the_log(site, owner):
    [ada], (mod, peer) = sign_up(site, 1), sign_up(site, 2, "moderator")
    case = report(ada, mod)
    assert peer.problem(
        "POST", f"moderation/reports/{case}/decision", json={"decision": "claim", "reason": "Me"}
    ) == (403, "staff")
    for decision in ("claim", "dismiss"):
        decide(owner, case, decision)
    assert [entry["case"] for entry in log(peer, q=mod.name)] == [case, case]
    assert log(mod, q=mod.name) == mod.get(f"moderation/players/{mod.id}")["log"] == []
    assert case not in json.dumps(log(mod))


def test_a_long_rule_is_named(owner):
    edited = {"rules": ["Short", "x" * 201], "blocked_words": [], "reason": "New"}
    refusal = owner.request("PUT", "moderation/rules", json=edited).json()
    assert refusal["detail"].startswith("Rule 2 is too long.")
    assert refusal["params"] == {"row": 2, "most": 200, "length": 201}
