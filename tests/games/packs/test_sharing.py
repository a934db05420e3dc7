"""Sharing a pack by a link, and reporting one."""

import json

import pytest

from tests.games.moderation.api_calls import PARENT, decide, make_child, notices, report, sanction
from tests.games.packs.sample_files import edited, texts_of
from tests.support.clients import Browser, fresh_name, sign_up, started

THREE = ["Kite", "Moon", "Pear"]
GONE = (404, "not_found")


class Shared:
    def __init__(self, owner):
        self.owner = owner
        self.id = owner.post("packs", **edited(THREE, "Unit 5", language="fr"))["id"]
        self.path = f"packs/{self.id}"
        self.key = self.share()

    def share(self):
        return self.owner.request("PUT", f"{self.path}/link").json()["url"].rpartition("/")[2]

    def open(self, client, **fields):
        return client.post("packs/shared", key=self.key, **fields)

    def refusals(self, client):
        """What someone is told who tries to host with the pack, to copy it and to open its link."""
        table = {"game": "breadcrumbs", "options": {"pack": self.id}}
        assert client.get("packs/shared")["results"] == []
        return [
            client.problem("POST", "tables", json=table),
            client.problem("POST", f"{self.path}/copies"),
            client.problem("POST", "packs/shared", json={"key": self.key}),
        ]


@pytest.fixture
def pack(server):
    return Shared(*sign_up(server, 1))


@pytest.fixture
def friend(server, pack):
    [friend] = sign_up(server, 1)
    pack.open(friend)
    return friend


@pytest.fixture(scope="module")
def mod(server):
    return sign_up(server, 1, "moderator")[0]


def test_a_guest_who_opens_the_link_can_see_play_and_copy_but_not_change_the_pack(server, pack):
    guest = Browser(server).become_guest(fresh_name())
    assert guest.problem("POST", f"{pack.path}/copies") == GONE
    seen = pack.open(guest)
    assert (seen["id"], seen["owner_name"], texts_of(seen)) == (pack.id, pack.owner.name, THREE)
    assert [each["key"] for each in guest.get("packs/shared")["results"]] == [pack.key]
    assert pack.share() == pack.key
    assert pack.owner.get(pack.path)["link"].endswith(f"/packs/shared/{pack.key}")
    for route in ("GET ", "PUT ", "DELETE ", "PUT /link", "DELETE /link"):
        method, rest = route.split(" ")
        assert guest.problem(method, pack.path + rest, json=edited(THREE)) == GONE

    table = started([guest, *sign_up(server, 2)], pack=pack.id)
    assert sorted(table["view"]["play"]["card"]) == THREE
    exports = [client.get("me/export") for client in (guest, pack.owner)]
    assert pack.key not in json.dumps([table, exports])

    copy = guest.post(f"{pack.path}/copies", id=pack.id)
    assert guest.post(f"{pack.path}/copies", id=pack.id) == copy
    assert (texts_of(copy), copy["language"], copy["link"]) == (THREE, "fr", None)
    assert [each["id"] for each in guest.get("packs")["results"]] == [copy["id"]]
    assert guest.get("me/export")["opened_packs"] == [pack.id]


def test_a_withdrawn_link_stays_dead_when_there_is_a_new_one(pack, friend):
    assert pack.owner.request("DELETE", f"{pack.path}/link").status_code == 204
    assert pack.owner.get(pack.path)["link"] is None
    assert pack.refusals(friend) == [GONE] * 3
    assert pack.share() != pack.key
    assert pack.refusals(friend) == [GONE] * 3


def test_erasing_the_owner_erases_the_pack_at_other_peoples_tables(pack, friend):
    table = friend.host(pack=pack.id)
    assert table["view"]["pack"]["name"] == "Unit 5"
    pack.owner.request("DELETE", "me").raise_for_status()
    with friend.socket(table) as socket:
        socket.until(lambda update: update["view"]["pack"]["name"] is None)
    assert pack.refusals(friend) == [GONE] * 3


@pytest.mark.parametrize("cause", ["mute", "ban", "child", "blocks", "is blocked"])
def test_a_link_rests_while_its_owners_words_may_not_reach_someone(pack, friend, mod, cause):
    owner = pack.owner
    if cause == "child":
        make_child(owner)
    elif cause in ("mute", "ban"):
        sanction(mod, owner, cause)
    else:
        one, other = (owner, friend) if cause == "blocks" else (friend, owner)
        one.request("PUT", f"me/blocks/{other.id}").raise_for_status()
    assert pack.refusals(friend) == [GONE] * 3
    if code := {"mute": "muted", "ban": "banned", "child": "child_mode"}.get(cause):
        assert owner.problem("PUT", f"{pack.path}/link") == (403, code)


def test_a_child_needs_a_parent_to_see_or_copy_a_pack_and_plays_only_the_copy(pack, friend):
    child = make_child(friend)
    assert pack.refusals(child) == [GONE, (403, "parent_needed"), (403, "parent_needed")]
    seen = pack.open(child, parent_password=PARENT)
    asked = {"parent_password": PARENT, "version": seen["version"]}
    assert child.host(pack=child.post(f"{pack.path}/copies", **asked)["id"])["view"]["pack"]["name"]

    pack.owner.request("PUT", pack.path, json=edited([*THREE, "Unseen"])).raise_for_status()
    assert child.problem("POST", f"{pack.path}/copies", json=asked) == (409, "pack_changed")


def test_a_report_keeps_the_pack_as_it_was_and_a_moderator_takes_the_link_down(
    server, pack, friend, mod
):
    owner, [stranger] = pack.owner, sign_up(server, 1)
    for reporter, accused in ((stranger, owner), (friend, stranger)):
        wrong = {"player": accused.id, "pack": pack.id, "reason": "Rude"}
        assert reporter.problem("POST", "reports", json=wrong) == GONE
    case = report(friend, owner, pack=pack.id)
    owner.request("PUT", pack.path, json=edited("abc", "Innocent")).raise_for_status()
    assert case not in json.dumps(owner.get("me/export"))

    assert mod.get(f"moderation/reports/{case}")["pack"] == pack.id
    held = mod.get(f"moderation/reports/{case}/pack")
    assert (held["name"], texts_of(held), held["shareable"]) == ("Unit 5", THREE, True)
    assert mod.problem("GET", f"moderation/reports/{report(friend, owner)}/pack") == GONE

    mod.post(f"moderation/{pack.path}/unshare", reason="Not for class")
    assert pack.refusals(friend) == [GONE] * 3
    assert owner.problem("PUT", f"{pack.path}/link") == (403, "link_barred")
    [told] = notices(owner)
    assert (told["kind"], told["reason"], told["pack"]) == ("unshare", "Not for class", pack.id)
    [entry] = mod.get("moderation/log", q=owner.name)["results"]
    assert (entry["kind"], entry["player"]["id"]) == ("unshare", owner.id)
    assert server.run("rebuild", "--check").returncode == 0


def test_a_reported_pack_outlasts_its_owners_erasure_until_the_report_is_closed(pack, friend, mod):
    case = report(friend, pack.owner, pack=pack.id)
    pack.owner.request("DELETE", "me").raise_for_status()
    held = mod.get(f"moderation/reports/{case}/pack")
    assert (texts_of(held), held["shareable"]) == (THREE, False)
    decide(mod, case, "resolve")
    held = mod.get(f"moderation/reports/{case}/pack")
    assert (held["name"], held["phrases"]) == (None, [])


def test_an_account_takes_over_the_packs_that_its_guest_opened(server, pack):
    guest, [account] = Browser(server).become_guest(fresh_name()), sign_up(server, 1)
    pack.open(guest)
    guest.post(f"{pack.path}/copies")
    account.post("me/guest-games", key=guest.post("me/guest-keys")["key"])
    assert [each["id"] for each in account.get("packs/shared")["results"]] == [pack.id]


def test_the_limits_on_packs_hold_for_shared_ones(database, start_server):
    site = start_server(database, CRUMBTABLE_PACKS_PER_PLAYER=1, CRUMBTABLE_PACK_BYTES_A_DAY=1)
    reader, *owners = sign_up(site, 3)
    first, second = map(Shared, owners)
    for pack in (first, second):
        pack.open(reader)
    assert [each["id"] for each in reader.get("packs/shared")["results"]] == [second.id]

    copy = reader.post(f"{second.path}/copies")
    assert reader.problem("POST", f"{second.path}/copies") == (409, "too_many_packs")

    reader.host(pack=second.id)
    second.owner.request("PUT", second.path, json=edited("abc")).raise_for_status()
    table = {"game": "breadcrumbs", "options": {"pack": second.id}}
    assert reader.problem("POST", "tables", json=table) == (429, "pack_quota")
    assert reader.host(pack=copy["id"])
