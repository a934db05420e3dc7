"""Breadcrumbs played by keyboard alone. The same test for The Missing Cake is in test_cake.py."""

from playwright.sync_api import expect

from tests.browser import solo
from tests.browser.driving import button, field, opened_as
from tests.support.clients import sign_up, started

MOST_TABS = 40


def tab_to(control):
    expect(control).to_be_enabled()
    for _ in range(MOST_TABS):
        if control.evaluate("(control) => control === document.activeElement"):
            return control.page.keyboard
        control.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")


def test_solo_is_played_to_the_end_by_keyboard_and_each_step_is_announced(server, open_page):
    me, *others = people = sign_up(server, 3)
    table = started(people)
    page = opened_as(open_page(1440, 900, reduced_motion="reduce"), me, table)
    announced = page.locator(".visually-hidden[aria-live]")

    with me.socket(table) as socket:
        version = table["version"]
        while (view := socket.reach(version)["view"])["status"] == "playing":
            giver = people[view["play"]["cluegiver"]]
            if giver is me:
                card = page.get_by_role("group", name="Pick one phrase")
                tab_to(card.get_by_role("button").first).press("Enter")
                tab_to(solo.clue_field(page)).type("Xyzzy\n")
                expect(announced).to_contain_text("Xyzzy")
            else:
                phrase = giver.command(table, "choose_phrase", index=0)["view"]["play"]["phrase"]
                giver.command(table, "give_clue", text="Plugh")
                expect(announced).to_contain_text("Plugh")
                tab_to(field(page, "Your one guess")).type(f"{phrase}\n")
                tab_to(button(page, "Lay my loaf")).press("Enter")
                expect(announced).to_contain_text("laid")
            for other in others:
                if other is not giver:
                    other.command(table, "guess", text="Zzyzx")
            for other in others:
                version = other.command(table, "continue")["version"] + 1
            tab_to(button(page, "See the points")).press("Enter")
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
