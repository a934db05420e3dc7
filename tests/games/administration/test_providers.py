"""Logging in through another site, against a real OpenID Connect provider on loopback."""

from urllib.parse import parse_qsl, urlsplit

import psycopg
import pytest

from tests.support import openid_provider
from tests.support.accounts import PASSWORD, auth, signed_up, turn_on_two_factor
from tests.support.clients import Browser, Client, fresh_name


@pytest.fixture
def provider(owner):
    with openid_provider.running() as provider:
        use(owner, provider)
        yield provider


def use(owner, provider):
    owner.request("PUT", "site/providers/openid", json=provider.settings).raise_for_status()


def callback(browser, **fields):
    """Goes to the provider, and gives the address to which it sends the browser back."""
    url = browser.post("provider-logins", provider="openid", next="/back", **fields)["url"]
    return Client(browser.server).request("GET", url).headers["Location"]


def come_back(browser, url):
    """Gives the error, if there is one."""
    back = browser.request("GET", url).headers["Location"]
    return dict(parse_qsl(urlsplit(back).query)).get("error")


def through(browser, **fields):
    return come_back(browser, callback(browser, **fields))


def who(browser):
    return (browser.get("site")["me"] or {}).get("id")


def newcomer(site, browser=None, name=None):
    browser = browser or Browser(site)
    assert through(browser) is None
    assert auth(browser, "auth/provider/signup", username=name or fresh_name()) == (200,)
    return browser


def test_a_newcomer_chooses_a_name_logs_in_again_and_is_forgotten_when_erased(site, provider):
    provider.person = {"sub": "77", "preferred_username": "fig", "email": "fig@school.example"}
    first, again = Browser(site), Browser(site)
    through(first)
    assert who(first) is None
    pending = first.get(f"{site.url}/auth/browser/v1/auth/provider/signup")
    assert pending["data"]["user"]["username"] == "fig"
    assert auth(first, "auth/provider/signup", username="<fig>") == (400, "name_invalid")
    assert auth(first, "auth/provider/signup", username="Fig") == (200,)
    through(again)
    assert who(again) == who(first) is not None
    assert again.get("me/export")["providers"] == ["openid"]
    assert again.problem("DELETE", "me/providers/openid") == (409, "last_login")
    with psycopg.connect(site.database_url) as connection:
        stored = connection.execute("SELECT extra_data FROM socialaccount_socialaccount")
        assert (stored.fetchall(), again.get("me")["email"]) == ([({},)], "")
        again.request("DELETE", "me").raise_for_status()
        assert not connection.execute("SELECT FROM socialaccount_socialaccount").rowcount


def test_a_matching_email_opens_no_account_and_only_its_owner_can_link_one(site, provider):
    ada = signed_up(site, email="ada@school.example")
    provider.person = {"sub": "thief", "email": "ada@school.example", "email_verified": True}
    thief = newcomer(site)
    assert who(thief) != ada.id
    assert through(ada, link=True) == "connected_other"
    assert (who(ada), ada.get("me/credentials")["providers"]) == (ada.id, [])

    provider.person = {"sub": "ada"}
    assert through(ada, link=True) is None
    recovery, phone = turn_on_two_factor(ada), Browser(site)
    through(phone)
    assert who(phone) is None
    assert auth(phone, "auth/2fa/authenticate", code=recovery) == (200,)
    assert who(phone) == ada.id
    ada.request("DELETE", "me/providers/openid").raise_for_status()
    assert who(newcomer(site)) != ada.id


def test_a_guest_who_signs_up_through_a_provider_stays_the_same_player(site, provider):
    guest = Browser(site).become_guest(fresh_name())
    table = guest.host()
    me = newcomer(site, guest, guest.name).get("me")
    assert (me["id"], me["kind"], guest.table(table)["view"]["you"]) == (guest.id, "account", 0)
    assert auth(guest, "account/password/change", new_password=PASSWORD) == (200,)
    guest.request("DELETE", "me/providers/openid").raise_for_status()


def test_a_provider_is_no_way_round_closed_sign_ups_or_the_spam_check(site, owner, provider):
    owner.request("PATCH", "site", json={"spam_check": True})
    browser = Browser(site)
    through(browser)
    for _ in range(2):
        assert auth(browser, "auth/provider/signup", username="Fig") == (400, "spam_check")
    owner.request("PATCH", "site", json={"members_only": True})
    assert through(browser) == "signup_closed"
    browser.post("sign-up/invitation", key=owner.post("site/invitations")["url"].split("/")[-1])
    assert newcomer(site, browser).get("tables")
    assert owner.get("site/invitations")["results"] == []


def test_a_login_that_goes_wrong_logs_nobody_in_and_says_so(site, owner, provider):
    newcomer(site)
    victim, browser = Browser(site), Browser(site)
    assert come_back(victim, callback(browser)) == "unknown", "it was started in another browser"
    provider.audience = "another-site"
    assert through(browser) == "unknown"
    assert "A login through openid failed" in site.output
    provider.person = None
    assert through(browser) == "cancelled"
    assert who(victim) is who(browser) is None
    for elsewhere in ("https://other.example", "//other.example", "/\\other.example", "/\t/other"):
        asked = {"provider": "openid", "next": elsewhere}
        assert browser.problem("POST", "provider-logins", json=asked) == (400, "malformed")


def test_a_new_issuer_cannot_open_the_old_ones_accounts(site, owner, provider):
    ada = who(newcomer(site))
    with openid_provider.running() as other:
        use(owner, other)
        assert who(newcomer(site)) != ada
    asked = {"provider": "openid", "next": "/"}
    assert Browser(site).problem("POST", "provider-logins", json=asked) == (502, "provider_down")
    assert owner.problem("PUT", "site/providers/openid", json=other.settings) == (400, "bad_issuer")
    use(owner, provider)
    through(browser := Browser(site))
    assert who(browser) == ada


def test_discord_and_google_are_offered_only_once_set_up_and_are_asked_for_no_email(site, owner):
    browser, hosts = Browser(site), {"discord": "discord.com", "google": "accounts.google.com"}
    for id, host in hosts.items():
        asked = {"provider": id, "next": "/"}
        assert browser.get("site")["providers"] == []
        assert browser.problem("POST", "provider-logins", json=asked) == (404, "not_found")
        owner.request("PUT", f"site/providers/{id}", json={"client_id": "ours", "secret": "s"})
        assert [each["id"] for each in browser.get("site")["providers"]] == [id]
        going = urlsplit(browser.post("provider-logins", **asked)["url"])  # It is not followed.
        query = dict(parse_qsl(going.query))
        [shown] = [each for each in owner.get("site/providers")["results"] if each["configured"]]
        assert (going.hostname, query["redirect_uri"]) == (host, shown["callback"])
        assert "email" not in query["scope"]
        cancelled = f"{shown['callback']}?error=access_denied&state={query['state']}"
        assert come_back(browser, cancelled) == "cancelled"
        owner.request("DELETE", f"site/providers/{id}").raise_for_status()
        assert browser.problem("GET", shown["callback"]) == (404, "not_found")
