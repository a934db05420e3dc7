"""Two friends meet, and play without ever being on the site together."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit, screenshot
from tests.browser.cake_table import play_turn, solve
from tests.browser.driving import button, field, link, opened_as, prompt, seats, start, take_seat
from tests.browser.fit import out_of_sight
from tests.events.notes import query
from tests.games.moderation.api_calls import say
from tests.support.clients import sign_up, started
from tests.support.friends import SLOW, befriend, friends_of, news, told, two_friends
from tests.support.notifying_site import notifying_site
from tests.support.push_service import Device
from tests.support.servers import wait_until
from tests.support.stored import played

PHONE = (375, 667)
# A browser in a test cannot reach its real push service, so it is given the stand-in's address.
SUBSCRIPTION = """
const subscription = { ...%s, unsubscribe: async () => localStorage.removeItem("stand-in") };
subscription.toJSON = () => ({ endpoint: subscription.endpoint, keys: subscription.keys });
PushManager.prototype.getSubscription = async () => localStorage["stand-in"] && subscription;
PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
  localStorage["stand-in"] = applicationServerKey;
  return subscription;
};
"""
# The worker is asked what it showed, because Chromium's own list of notifications is not reliable.
PUSH = """(data) => new Promise((resolve, reject) => {
  const show = registration.showNotification.bind(registration);
  registration.showNotification = (title, options) =>
    show(title, options).then(() => resolve([options.body, options.data]), reject);
  const event = new PushEvent("push", { data });
  event.waitUntil = () => {}; // A browser allows this only for its own events.
  dispatchEvent(event);
})"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def site(database, tmp_path):
    with notifying_site(database, tmp_path) as site:
        yield site


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def wait_until_looking(client, looking=True):
    here = "SELECT FROM tables_lastseen WHERE player = %s AND here_until > now()"
    wait_until(lambda: bool(query(client.server.database_url, here, client.id)) == looking)


def test_from_a_friends_link_to_the_first_move(server, open_page):
    ada, bo = sign_up(server, 2)
    hers = opened_as(open_page(*PHONE), ada, path="/friends")
    friend_link = field(hers, "My link for friends").input_value()
    his = opened_as(open_page(*PHONE), bo)
    his.goto(friend_link)
    button(his, "Add as a friend").click()
    expect(his.get_by_text("Request sent")).to_be_visible()

    hers.goto(server.url)
    expect(link(hers, "Notifications: 1 unread")).to_be_visible()
    hers.get_by_role("link", name=re.compile(f"{bo.name}.* wants to be your friend")).click()
    button(hers, "Accept").click()
    hers.get_by_role("button", name=re.compile(f"Play with .*{bo.name}")).click()
    link(hers, "The Missing Cake").click()
    field(hers, "By correspondence").check()
    field(hers, "3 days").check()
    audit(hers, "correspondence-host")
    button(hers, "Open the table").click()
    expect(button(hers, "1 friend is invited")).to_be_visible()
    expect(hers.locator(".terms")).to_contain_text("3 days a move")
    audit(hers, "correspondence-waiting-room")
    hers.goto("about:blank")
    wait_until_looking(ada, False)

    his.goto(server.url)
    his.get_by_role("link", name="invites you to play The Missing Cake").click()
    take_seat(his)
    his.goto("about:blank")

    hers.goto(f"{server.url}/notifications")
    hers.get_by_role("link", name="someone has sat down at your table").click()
    expect(seats(hers)).to_have_count(2)
    start(hers, first=bo.name)
    expect(hers.get_by_role("timer")).to_have_text("3 days")
    expect(hers.get_by_role("dialog", name="Since your last visit")).to_be_hidden()

    his.goto(server.url)
    expect(region(his, "Your move")).to_contain_text("Time left: 3 days")
    expect(region(his, "Friends online")).to_contain_text(ada.name)
    audit(his, "correspondence-home")


def test_a_returning_player_sees_what_they_missed_and_is_offered_their_next_game(server, open_page):
    ada, bo = two_friends(server)
    first, second = (started([ada, bo], "cake", **SLOW) for _ in range(2))
    other = started([ada, bo, *sign_up(server, 1)], **SLOW)
    for table in (first, second):
        play_turn(ada, table)
        ada.command(table, "end_turn")
    say(ada, first, "Back on Monday")
    page = opened_as(open_page(*PHONE), bo)
    page.evaluate("localStorage['read aloud'] = 'false'")
    page.reload()
    region(page, "Your move").get_by_role("link").first.click()
    recap = page.get_by_role("dialog", name="Since your last visit")
    expect(recap).to_contain_text(re.compile(f"{ada.name}.* rolled"))
    expect(recap).to_contain_text("Back on Monday")
    expect(recap).not_to_contain_text("sat down")
    audit(page, "correspondence-recap")
    button(page, "To the table").click()
    expect(link(page, "Next game")).to_be_hidden()

    play_turn(bo, first)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^(10:00|9:\d\d)$"))
    bo.command(first, "end_turn")
    expect(link(page, "Next game")).to_be_visible()
    assert out_of_sight(page, texts=["Next game"]) == []
    screenshot(page, "correspondence-next-game")
    link(page, "Next game").click()
    page.wait_for_url(f"**/{second['id']}")
    button(page, "To the table").click()

    # A hidden tab does not count as looking, and shows what happened when it comes back.
    page.goto(f"{server.url}/tables/{other['id']}")
    button(page, "To the table").click()
    page.evaluate(HIDE, True)
    wait_until_looking(bo, False)
    ada.command(other, "choose_phrase", index=0)
    ada.command(other, "give_clue", text="qqq")
    wait_until(lambda: told(bo, "your_turn")["table"] == other["id"], 30)
    page.evaluate(HIDE, False)
    expect(recap).to_contain_text("qqq")
    expect(recap).not_to_contain_text("Round 1")
    button(page, "To the table").click()
    expect(prompt(page)).to_contain_text("Guess now")


def test_after_a_game_one_tap_asks_for_a_friend_and_one_plays_again(server, open_page):
    ada, bo, cy = sign_up(server, 3)
    table = played(server, [ada, bo, cy], visibility="private")
    page = opened_as(open_page(*PHONE, locale="en-GB"), ada, table)
    expect(button(page, "Play again")).to_be_visible()
    assert out_of_sight(page, texts=["Play again"]) == []
    screenshot(page, "correspondence-game-over")
    button(page, "Add friends").click()
    button(page.get_by_role("listitem").filter(has_text=bo.name), "Add as a friend").click()
    expect(page.get_by_text("Request sent")).to_be_visible()
    audit(page, "correspondence-add-friends")

    his = opened_as(open_page(*PHONE), bo, path=f"/players/{ada.id}")
    button(his, "Accept").click()
    expect(his.get_by_text("Your friend")).to_be_visible()
    assert bo.id in friends_of(ada)
    his.goto(server.url)
    expect(region(his, "Your last game")).to_be_visible()
    screenshot(his, "correspondence-last-game")
    link(region(his, "Your last game"), "Play again").click()
    expect(seats(his)).to_have_count(3)


def test_a_device_is_notified_until_its_player_logs_out_and_a_link_stops_the_mail(site, open_page):
    ada, bo = befriend(*sign_up(site, 2))
    address, device = f"{ada.name}@bakery.example", Device(site.push)
    ada.request("PUT", "me/email", json={"email": address})
    page = open_page(*PHONE, permissions=["notifications"], timezone_id="Europe/Madrid")
    page.add_init_script(SUBSCRIPTION % json.dumps(device.subscription))
    opened_as(page, ada, path="/notifications")
    button(page, "Send me the link").click()
    expect(page.get_by_text("The link is on its way")).to_be_visible()
    page.goto(site.mail.link_to(address, "confirm"))
    wait_until(lambda: page.evaluate("true") and ada.get("me/credentials")["email_confirmed"], 30)
    page.goto(f"{site.url}/notifications")
    field(page, "Notify me on this device, even when the site is closed").check()
    wait_until(lambda: ada.get("me/export")["push_endpoints"])
    device.site_key = page.evaluate("localStorage['stand-in']")
    field(page, "A game has ended · Device").uncheck()
    field(page, "Hold notifications at night").check()
    quiet = wait_until(lambda: ada.get("me/notification-choices")["quiet_hours"])
    assert quiet == {"start": "22:00", "end": "08:00", "time_zone": "Europe/Madrid"}
    audit(page, "correspondence-choices")
    field(page, "Hold notifications at night").uncheck()
    wait_until(lambda: not ada.get("me/notification-choices")["quiet_hours"])
    page.goto(f"{site.url}/rules")

    table = started([ada, bo], "cake", **SLOW)
    [message] = wait_until(lambda: [each for each in device.messages if "move" in each["body"]])
    shown = page.context.service_workers[-1].evaluate(PUSH, json.dumps(message))
    assert shown == ["The Missing Cake: it is your move.", f"{site.url}/tables/{table['id']}"]

    solve(ada, table)
    assert "game_ended" in news(ada)
    site.mail.mail_to(address, "has ended")
    page.goto(f"{site.url}/account")
    button(page, "Log out").click()
    expect(link(page.get_by_role("banner"), "Log in")).to_be_visible()
    assert ada.get("me/export")["push_endpoints"] == []
    assert "has ended" not in str(device.texts)

    page.goto(site.mail.link_to(address, "unsubscribe"))
    expect(page.get_by_role("heading", name="No more mail")).to_be_visible()
    assert ada.get("me/notification-choices")["mail"] == []


def test_an_iphone_is_told_about_the_home_screen(server, open_page):
    page = open_page(*PHONE)
    page.add_init_script("delete window.PushManager; navigator.standalone = false;")
    opened_as(page, *sign_up(server, 1), path="/notifications")
    expect(page.get_by_text("Add to Home Screen")).to_be_visible()
