"""Invitations to the site, and the check against spam."""

from concurrent.futures import ThreadPoolExecutor

import altcha
import psycopg

from tests.support.accounts import PASSWORD, try_sign_up
from tests.support.clients import Browser, fresh_name, sign_up


def switch(owner, **settings):
    owner.request("PATCH", "site", json=settings).raise_for_status()


def key_of(invitation):
    return {"key": invitation["url"].rpartition("/")[2]}


def invited(site, invitation, browser=None):
    browser = browser or Browser(site)
    browser.post("sign-up/invitation", **key_of(invitation))
    return browser


def test_an_invitation_makes_as_many_members_as_it_says_even_if_all_come_at_once(site, owner):
    switch(owner, members_only=True)
    assert try_sign_up(Browser(site)) == (403,)
    invitation = owner.post("site/invitations", label="Class 4", uses=3)
    pupils = [invited(site, invitation) for _ in range(6)]
    assert try_sign_up(pupils[0], password="short") == (400, "password_too_short")
    assert owner.get("site/invitations")["results"] == [invitation]
    with ThreadPoolExecutor() as threads:
        answers = list(threads.map(try_sign_up, pupils))
    assert answers.count((200,)) == 3
    assert sum(pupil.request("GET", "tables").is_success for pupil in pupils) == 3
    assert owner.get("site/invitations")["results"] == []
    late = Browser(site).problem("POST", "sign-up/invitation", json=key_of(invitation))
    assert late == (403, "invitation_over")


def test_an_expired_revoked_or_altered_invitation_lets_nobody_in(site, owner):
    switch(owner, signups=False)
    expired, revoked = (owner.post("site/invitations", hours=1) for _ in range(2))
    holders = [invited(site, each) for each in (expired, revoked)]
    assert all(holder.get("site")["invited"] for holder in holders)
    with psycopg.connect(site.database_url) as connection:
        connection.execute(
            "UPDATE players_siteinvitation SET expires_at = now() WHERE id = %s", [expired["id"]]
        )
    owner.request("DELETE", f"site/invitations/{revoked['id']}").raise_for_status()
    assert [try_sign_up(holder) for holder in holders] == [(403,), (403,)]
    good = key_of(owner.post("site/invitations"))["key"]
    for key in (good[:-1], good.partition(".")[0], "\0"):
        refusal = Browser(site).problem("POST", "sign-up/invitation", json={"key": key})
        assert refusal == (403, "bad_link")


def test_a_guest_from_before_becomes_a_member_by_invitation_and_keeps_their_games(site, owner):
    guest = Browser(site).become_guest(fresh_name())
    table, account = guest.host(), {"name": guest.name, "password": PASSWORD}
    switch(owner, members_only=True)
    assert guest.problem("POST", "me/account", json=account) == (403, "signups_closed")
    invited(site, owner.post("site/invitations"), guest).post("me/account", **account)
    assert guest.table(table)["view"]["you"] == 0
    assert owner.get("site/invitations")["results"] == []


def solved(browser):
    challenge = altcha.Challenge.from_dict(browser.get("sign-up/challenge"))
    return altcha.Payload(challenge, altcha.solve_challenge(challenge))


def test_with_the_spam_check_on_each_newcomer_needs_a_solution_of_their_own(site, owner):
    switch(owner, spam_check=True)
    refused, guest = (400, "spam_check"), Browser(site).become_guest()
    name = {"name": fresh_name()}
    assert try_sign_up(Browser(site)) == guest.problem("POST", "guests", json=name) == refused
    assert guest.problem("POST", "me/account", json=name | {"password": PASSWORD}) == refused

    solution = solved(guest)
    good = {"X-Altcha": solution.to_base64()}
    solution.solution.counter += 1
    for bad in (solution.to_base64(), "nonsense", "e30=", "W10="):
        assert try_sign_up(Browser(site), headers={"X-Altcha": bad}) == refused
    assert try_sign_up(Browser(site), headers=good) == (200,)
    assert guest.problem("POST", "guests", json=name, headers=good) == refused
    assert try_sign_up(invited(site, owner.post("site/invitations"))) == (200,)


def test_the_spam_check_is_refused_where_browsers_could_not_do_it(database, start_server):
    site = start_server(database, CRUMBTABLE_LAN_URL="http://192.0.2.1:8000")
    [owner] = sign_up(site, 1, "administrator")
    assert owner.problem("PATCH", "site", json={"spam_check": True}) == (409, "https_needed")
