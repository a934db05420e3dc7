from playwright.sync_api import expect

from tests.browser import solo
from tests.browser.driving import (
    add_bot,
    arrive,
    button,
    enter_code,
    field,
    host,
    start,
    story,
    take_seat,
)


def test_a_game_carries_on_through_a_restart_with_drafts_and_unsent_moves(
    database, start_server, open_page
):
    server = start_server(database)
    plum, fig = open_page(reduced_motion="reduce"), open_page(reduced_motion="reduce")
    code = host(arrive(plum, server, "Plum"), "Breadcrumbs")
    enter_code(arrive(fig, server, "Fig"), code)
    take_seat(fig)
    add_bot(plum)
    start(plum, first="Plum")
    solo.pick_phrase(plum)
    solo.give_clue(plum, "Xyzzy")
    solo.clue_field(plum).fill("Half a thou")

    server.kill()
    for page in (plum, fig):
        expect(page.get_by_role("alert")).to_contain_text("offline")
    field(fig, "Your one guess").fill("Zzyzx")
    button(fig, "Wait for another clue").dblclick()
    server.start()

    for page in (plum, fig):
        expect(page.get_by_role("alert")).to_be_empty()
    expect(button(plum, "Drop it")).to_be_enabled()
    expect(solo.clue_field(plum)).to_be_focused()
    plum.keyboard.type("ght\n")
    expect(solo.crumb(fig, "Half a thought")).to_be_visible()
    expect(field(fig, "Your one guess")).to_have_value("Zzyzx")
    waits = story(fig).get_by_role("listitem").filter(has_text="Fig").filter(has_text="waits")
    expect(waits).to_have_count(1)


def test_a_page_says_that_it_is_offline_and_recovers_by_itself(server, open_page):
    page = open_page()
    page.goto(server.url)
    expect(page.get_by_role("link", name="Log in")).to_be_visible()
    page.context.set_offline(True)
    page.get_by_role("link", name="Log in").click()
    expect(page.get_by_role("heading", name="You’re offline")).to_be_visible()
    page.context.set_offline(False)
    expect(button(page, "Log in")).to_be_visible()
