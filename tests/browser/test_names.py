"""Guests who share a name, and the words that moderators allow, on the pages."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.audit import screenshot
from tests.browser.driving import button, field, opened_as, unique
from tests.games.moderation.api_calls import say
from tests.support.clients import Browser, seated, sign_up

SIZES = ((375, 667), (1440, 900))
IS_WHOLE = """(mark) => {
  const [own, around] = [mark, mark.closest("li")].map((each) => each.getBoundingClientRect());
  return own.width > 0 && around.left <= own.left && own.right <= around.right;
}"""


def at_each_size(page, name):
    """Gives the page each size in turn, and takes a picture after the caller has checked it."""
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        yield
        screenshot(page, f"{name}-{width}")


@pytest.mark.parametrize("game", ["breadcrumbs", "cake"])
def test_namesakes_keep_their_marks_when_their_names_are_cut_short(server, open_page, game):
    name = unique("Alexandria Wood ")
    first, second = (Browser(server).become_guest(name) for _ in range(2))
    table = seated([first, second, *sign_up(server, 4)], game)
    for guest in (first, second):
        say(guest, table, "Which of us is which?")
    shown = [seat["name"] for seat in first.table(table)["view"]["seats"][:2]]
    page = opened_as(open_page(), first, table)

    def check(list_of_seats):
        for _ in at_each_size(page, f"namesakes-{game}-{list_of_seats}"):
            names = page.locator(f".{list_of_seats} .short-name")
            expect(names).to_have_text(shown)
            assert names.last.locator("span").evaluate(IS_WHOLE)

    check("seats")
    first.command(table, "start", first=1)
    check("cake-detectives" if game == "cake" else "score-track")


def test_a_moderator_allows_a_refused_word_and_takes_it_back(server, open_page):
    [moderator], [ada] = sign_up(server, 1, "moderator"), sign_up(server, 1)
    page = opened_as(open_page(), ada, ada.host("cake", "public"))
    page.set_viewport_size({"width": 1440, "height": 900})
    console = opened_as(open_page(), moderator, path="/moderation/site")

    def send(text):
        field(page, "Say to the table").fill(text)
        field(page, "Say to the table").press("Enter")

    def allow(words):
        console.reload()
        field(console, "Words to allow, one a line").fill(words)
        field(console, "Reason for the change").fill("A surname")
        button(console, "Save").click()
        expect(console.get_by_text("Saved.")).to_be_visible()

    send("Carrie Coon is in it")
    expect(page.get_by_text(re.compile("not allowed at public tables: “Coon”"))).to_be_visible()
    screenshot(page, "refused-word")
    allow("Coon")
    for _ in at_each_size(console, "allowed-words"):
        button(console, "Save").scroll_into_view_if_needed()
    assert Browser(server).become_guest(unique("Coon "))
    allow("")
    assert Browser(server).request("POST", "guests", json={"name": "Coon"}).status_code == 400
