"""A child cannot change their own account without the parent's password."""

import re
from uuid import uuid4

import pytest

from tests.games.moderation.api_calls import NEED_A_PARENT, PARENT, make_child, notices
from tests.support.accounts import NEW_PASSWORD, PASSWORD, auth, log_in, signed_up
from tests.support.clients import Browser, sign_up

NEEDED = (403, "parent_needed")


def test_each_guarded_route_asks_for_the_parent_and_works_with_them(database, start_server):
    site = start_server(database)
    [owner] = sign_up(site, 1, "administrator")
    owner.request("PUT", "site/providers/discord", json={"client_id": "a", "secret": "b"})
    for route, fields in NEED_A_PARENT.items():
        child, [account] = Browser(site), sign_up(site, 1)
        child.post("device-logins", key=account.post("device-links")["url"].rpartition("/")[2])
        make_child(child)
        method, path = re.sub("<.*>", str(uuid4()), route).split()
        before = child.get("me/export")
        assert child.problem(method, path, json=fields) == NEEDED, route
        guess = fields | {"parent_password": "a guess"}
        assert child.problem(method, path, json=guess) == (403, "wrong_password"), route
        assert child.get("me/export") == before
        allowed = child.request(method, path, json=fields | {"parent_password": PARENT})
        assert allowed.is_success or allowed.json()["code"] in ("bad_link", "last_login"), route


@pytest.mark.parametrize(
    "route",
    [
        "POST account/password/change",
        *(f"{method} account/email" for method in ("POST", "PUT", "PATCH", "DELETE")),
        *(f"{method} account/authenticators/totp" for method in ("POST", "DELETE")),
        "POST account/authenticators/recovery-codes",
    ],
)
def test_django_allauths_routes_ask_for_the_parent_too(child, route):
    method, path = route.split()
    assert auth(child, path, method, email="child@bakery.example") == NEEDED


@pytest.fixture(scope="module")
def child(server):
    return make_child(signed_up(server))


def test_a_childs_password_is_changed_or_reset_only_with_the_parent(server):
    child, [owner] = make_child(signed_up(server)), sign_up(server, 1, "administrator")
    change = {"current_password": PASSWORD, "new_password": NEW_PASSWORD}
    assert auth(child, "account/password/change", parent_password=PARENT, **change) == (200,)

    key = owner.post("reset-links", name=child.name)["url"].rpartition("/")[2]
    reset = {"path": "auth/password/reset", "password": "a third loaf"}
    assert auth(Browser(server), key=f"{key}0", **reset) == (400, "invalid_password_reset")
    for spelt in (key, f" {key}\n"):
        assert auth(Browser(server), key=spelt, **reset) == NEEDED
    assert auth(Browser(server), key=key, parent_password=PARENT, **reset) == (200,)
    assert log_in(server, child.name, "a third loaf") == (200,)


def test_a_child_cannot_be_given_a_role_in_any_way(database, start_server):
    site = start_server(database)
    child, adult = make_child(signed_up(site)), signed_up(site)
    key = re.search(r"/setup/(\S+)", site.output)[1]
    refused = (400, "account_needed")
    assert child.problem("POST", "setup", json={"key": key}) == refused
    adult.post("setup", key=key)
    [claim] = adult.get("moderation/log")["results"]
    assert claim["changes"] == [{"setting": "role", "removed": "player", "added": "administrator"}]
    role = {"name": child.name, "role": "moderator"}
    assert adult.problem("POST", "site/roles", json=role) == refused
    assert "child mode" in site.run("token", child.name, "--moderator", check=False).stderr
    assert child.get("me")["role"] == "player"


def test_an_administrator_ends_child_mode_when_the_parents_password_is_lost(server):
    [child], [owner] = sign_up(server, 1), sign_up(server, 1, "administrator")
    asked = {"name": child.name, "clear": "child_mode"}
    assert owner.problem("POST", "site/recoveries", json=asked) == (409, "not_on")
    make_child(child)
    owner.post("site/recoveries", **asked)
    assert not child.get("me")["child"]
    assert [notice["kind"] for notice in notices(child)] == ["clear_child_mode"]


def test_a_change_of_email_or_a_device_link_from_before_ends_with_child_mode(
    database, start_server
):
    site = start_server(database, EMAIL_URL="memorymail://")
    child = signed_up(site, email="parent@bakery.example")
    assert child.request("PUT", "me/email", json={"email": "me@bakery.example"}).json()[
        "awaited_email"
    ]
    link = {"key": child.post("device-links")["url"].rpartition("/")[2]}
    assert make_child(child).get("me/credentials")["awaited_email"] is None
    assert Browser(site).problem("POST", "device-logins", json=link) == (403, "bad_link")
