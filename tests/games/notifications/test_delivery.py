"""What a running site pushes and mails, to whom and when."""

import re
from datetime import UTC, datetime, timedelta

import httpx
import pytest

from tests.conftest import new_database
from tests.events.notes import query
from tests.games.moderation.api_calls import sanction
from tests.support.clients import sign_up, started
from tests.support.friends import SLOW, ask, news
from tests.support.jobs import jobs
from tests.support.notifying_site import confirm_address, notifying_site, wait_for_jobs
from tests.support.push_service import Device
from tests.support.servers import wait_until

CHOICES = "me/notification-choices"


@pytest.fixture(scope="module")
def site(cluster, tmp_path_factory):
    with new_database(cluster) as url, notifying_site(url, tmp_path_factory.mktemp("site")) as site:
        yield site


def choose(client, **choices):
    return client.request("PATCH", CHOICES, json=choices).raise_for_status().json()


def mails(site, address):
    return [mail for mail in site.mail.mails if mail["To"] == address and mail["List-Unsubscribe"]]


def test_a_turn_is_pushed_and_mailed_in_the_players_language_until_they_unsubscribe(site):
    ada, bo = sign_up(site, 2)
    address = confirm_address(site, ada)
    device = Device(site.push).subscribe(ada, headers={"Accept-Language": "de"})
    table = started([ada, bo], "cake", **SLOW)
    wait_until(
        lambda: device.messages and any("dran" in m["Subject"] for m in mails(site, address))
    )
    wait_for_jobs(site)
    path, mail = f"/tables/{table['id']}", mails(site, address)[-1]
    text = "Kuchenkrimi: Du bist dran."
    assert device.messages[-1] == {"title": "Crumbtable", "body": text, "path": path}
    assert f"{site.url}/login?next={path}" in mail.get_content()
    assert not re.search(f"{ada.name}|{bo.name}|{table['code']}", mail.get_content())

    # A mail program sends this with no login, and a scanner of links only fetches it.
    assert mail["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    link = mail["List-Unsubscribe"].strip(" <>")
    assert httpx.get(link).headers["Location"] in mail.get_content()
    assert httpx.post(link + "x").status_code == 403
    assert ada.get(CHOICES)["mail"]
    httpx.post(link, data={"List-Unsubscribe": "One-Click"}).raise_for_status()
    sent, pushed = len(mails(site, address)), len(device.messages)
    ada.command(table, "leave")
    bo.command(table, "leave")
    ask(bo, ada)
    wait_until(lambda: len(device.messages) > pushed)
    started([ada, bo], "cake", **SLOW)
    wait_for_jobs(site)
    assert len(mails(site, address)) == sent


def test_nothing_goes_to_an_unconfirmed_address_a_banned_player_or_a_topic_that_is_off(site):
    asker, unconfirmed, banned, choosy = sign_up(site, 4)
    unconfirmed.request("PUT", "me/email", json={"email": "typed@bakery.example"})
    assert not choose(unconfirmed, mail=["friends"])["can_be_mailed"]
    devices = [Device(site.push).subscribe(each) for each in (unconfirmed, banned, choosy)]
    sanction(sign_up(site, 1, "moderator")[0], banned, "ban")
    choose(choosy, push=["turns"])
    for other in (unconfirmed, banned, choosy):
        ask(asker, other)
    wait_for_jobs(site)
    assert [device.texts for device in devices] == [["Someone wants to be your friend."], [], []]
    assert (news(choosy), mails(site, "typed@bakery.example")) == (["friend_request"], [])


def test_quiet_hours_hold_a_message_and_then_send_it_only_if_it_is_still_true(site):
    ada, staying, leaving = sign_up(site, 3)
    device, tokyo = Device(site.push).subscribe(ada), datetime.now(UTC) + timedelta(hours=9)
    start, end = (f"{tokyo + timedelta(hours=hours):%H:%M}" for hours in (-1, 2))
    choose(ada, quiet_hours={"start": start, "end": end, "time_zone": "Asia/Tokyo"})
    ask(staying, ada)
    ask(leaving, ada)
    wait_for_jobs(site)
    held = "SELECT due_at - now() FROM jobs_alarm WHERE task = 'push_notification'"
    assert [round(wait / timedelta(hours=1)) for (wait,) in query(site.database_url, held)] == [
        2,
        2,
    ]
    assert device.messages == []

    leaving.request("DELETE", f"me/friends/{ada.id}")
    choose(ada, quiet_hours=None)
    morning = "UPDATE jobs_alarm SET due_at = now() WHERE task = 'push_notification' RETURNING key"
    query(site.database_url, morning)
    wait_for_jobs(site)
    assert device.texts == ["Someone wants to be your friend."]


def test_a_service_that_hangs_holds_up_no_other_message_and_a_browser_has_one_owner(site):
    asker, ada, bo = sign_up(site, 3)
    hanging = Device(site.push, site.push.other_host).subscribe(ada)
    shared = Device(site.push).subscribe(ada)
    hanging.status = None
    shared.subscribe(bo)
    ask(asker, ada)
    wait_until(lambda: hanging.asked)
    ask(asker, bo)
    wait_until(lambda: shared.messages)
    assert ("push_notification", "doing", 0) in jobs(site.database_url)
    assert ada.get("me/export")["push_endpoints"] == [hanging.endpoint]
    ada.request("DELETE", "me")
    assert not query(
        site.database_url, "SELECT FROM notifications_pushsubscription WHERE player_id = %s", ada.id
    )


def test_bad_choices_and_subscriptions_are_refused_with_their_cause(site):
    [ada] = sign_up(site, 1)
    quiet, device = {"start": "22:00", "end": "08:00", "time_zone": "UTC"}, Device(site.push)
    for bad in ({"time_zone": "../etc/passwd"}, {"end": "22:00"}, {"start": "24:00"}):
        assert ada.problem("PATCH", CHOICES, json={"quiet_hours": quiet | bad}) == (
            400,
            "malformed",
        )
    keys = device.subscription["keys"]
    for bad, code in (
        ({"endpoint": device.endpoint.replace("https", "http")}, "unknown_push_service"),
        ({"keys": keys | {"p256dh": keys["auth"]}}, "malformed"),
        ({"keys": keys | {"auth": "é"}}, "malformed"),
    ):
        subscription = device.subscription | bad
        assert ada.problem("PUT", "me/push-subscriptions", json=subscription) == (400, code)
    devices = [Device(site.push).subscribe(ada).endpoint for _ in range(11)]
    assert sorted(ada.get("me/export")["push_endpoints"]) == sorted(devices[1:])
