"""Functions that operate the pages which both games share, as a person would."""

import re
import uuid
from urllib.parse import quote

from playwright.sync_api import expect

from tests.games.moderation.api_calls import PARENT
from tests.support.chromium import LAN_HOST

PASSWORD = "a long slow prove"
NEW_PASSWORD = "a second, slower prove"
# A busy machine may be slow to draw a page. Nothing waits this long unless it is about to fail.
expect.set_options(timeout=30_000)


def unique(name):
    """Tests share one site, on which a name can be taken once."""
    return f"{name}{uuid.uuid4().int % 10**6}"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def field(page, label):
    return page.get_by_label(label, exact=True)


def prompt(page):
    return page.locator(".prompt")


def sign_up(page, name):
    """Fills in the sign-up page, which must be open, and waits for it to redirect."""
    expect(button(page, "Sign up")).to_be_visible()
    field(page, "Name").fill(name)
    field(page, "Password").fill(PASSWORD)
    button(page, "Sign up").click()
    expect(page).not_to_have_url(re.compile("/signup"))


def log_in(page, name, password=PASSWORD):
    """Fills in the log-in page, which must be open."""
    expect(button(page, "Log in")).to_be_visible()
    field(page, "Name or email").fill(name)
    field(page, "Password").fill(password)
    button(page, "Log in").click()


def log_out(page):
    link(page, "Account").click()
    button(page, "Log out").click()
    expect(link(page.get_by_role("banner"), "Log in")).to_be_visible()


def set_password(page, reset_link):
    page.goto(reset_link)
    field(page, "New password").fill(NEW_PASSWORD)
    button(page, "Set my password").click()


def arrive(page, server, name):
    """Make an account, and end on the home page."""
    page.goto(f"{server.url}/signup")
    sign_up(page, name)
    return page


def on_the_lan(server):
    return server.url.replace("127.0.0.1", LAN_HOST)


def opened_as(page, client, table=None, path="/"):
    """Logs the page in as someone who was made through the API, and opens a table or a path."""
    if table:
        client.post(f"invitations/{table['code']}")
        path = f"/tables/{table['id']}"
    device_link = client.post("device-links", parent_password=PARENT)["url"]  # For a child.
    page.goto(f"{device_link}?next={quote(path)}")
    page.wait_for_url(client.server.url + path)
    return page


def game_box(page, game):
    return page.get_by_role("region", name=game, exact=True)


def host(page, game, *choices):
    """Hosts a table from the home page, with the options of these labels. Returns its code."""
    link(game_box(page, game), "Host a game").click()
    for choice in choices:
        field(page, choice).check()
    button(page, "Open the table").click()
    return page.get_by_role("figure", name="Table code").inner_text()


def enter_code(page, code):
    """Goes from the home page to the table, without taking a seat."""
    field(page, "Join with a code").fill(code)
    button(page, "Join").click()


def take_seat(page):
    button(page, "Take a seat").click()
    expect(button(page, "Take a seat")).to_be_hidden()


def sit_as(page, name):
    """Gives a name and takes a seat, as a new guest."""
    field(page, "Your name").fill(name)
    button(page, "Take a seat").click()
    expect(seats(page).filter(has_text=name)).to_contain_text("You")


def seats(page):
    return page.locator(".seats > li:not(.empty)")


def add_bot(page, level="gentle"):
    before = seats(page).count()
    button(page, f"Add a {level} bot").click()
    expect(seats(page)).to_have_count(before + 1)


def add_local_seat(page, name):
    button(page, "Add someone on this device").click()
    field(page, "Their name").fill(name)
    button(page, "Seat them").click()
    expect(seats(page).last).to_contain_text(name)


def start(page, first=None):
    if first:
        page.get_by_role("radio", name=first).check()
    button(page, "Start the game").click()
    expect(seats(page)).to_have_count(0)


def open_curtain(page, name):
    page.locator(".curtain").get_by_role("button", name=name).click()


def leave(page):
    button(page, "Table").click()
    button(page, "Leave the table").click()
    button(page, "Leave").click()


def story(page):
    """Opens the story on a phone, and returns its dialog."""
    button(page, "The story so far").click()
    return page.get_by_role("dialog")
