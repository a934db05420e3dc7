import re

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import (
    NEW_PASSWORD,
    PASSWORD,
    arrive,
    button,
    enter_code,
    field,
    link,
    log_in,
    log_out,
    seats,
    set_password,
    sign_up,
    sit_as,
    unique,
)
from tests.support import accounts, clients


def test_the_set_up_link_makes_an_administrator_who_can_issue_a_reset_link(
    database, start_server, open_page
):
    server = start_server(database)
    owner, fig = open_page(), open_page()
    owner.goto(re.search(r"http\S+/setup/\S+", server.output)[0])
    sign_up(owner, "Plum")
    expect(owner.get_by_text("You are now this site’s administrator.")).to_be_visible()

    log_out(arrive(fig, server, "Fig"))
    link(owner, "Account").click()
    link(owner, "Run the site").click()
    link(owner, "Members").click()
    field(owner, "Player’s name").fill("fig")
    button(owner, "Make a reset link").click()
    reset_link = field(owner, "Reset link").input_value()
    set_password(fig, reset_link)
    link(fig, "Account").click()
    expect(fig.get_by_role("heading", name="Fig")).to_be_visible()
    expect(link(fig, "Run the site")).to_have_count(0)

    log_out(fig)
    set_password(fig, reset_link)
    expect(fig.get_by_role("alert")).to_contain_text("used already")


def test_a_changed_password_logs_in_and_returns_to_the_page_that_asked(server, open_page):
    name = unique("Bun")
    page = arrive(open_page(), server, name)
    link(page, "Account").click()
    field(page, "Current password").fill(PASSWORD)
    field(page, "New password").fill(NEW_PASSWORD)
    button(page, "Change password").click()
    expect(page.get_by_text("Your password is changed")).to_be_visible()
    log_out(page)

    page.goto(f"{server.url}/games")
    log_in(page, name)
    expect(page.get_by_role("alert")).to_contain_text("not correct")
    log_in(page, name, NEW_PASSWORD)
    expect(page.get_by_role("heading", name="No games yet")).to_be_visible()


def test_dead_ends_say_what_is_wrong(server, open_page):
    page = arrive(open_page(), server, unique("Tart"))
    enter_code(page, "AAAAAA")
    expect(page.get_by_text("No table or gathering has that code.")).to_be_visible()
    for path, words in (
        ("/no/such/page", "There is no page at this address."),
        ("/tables/00000000-0000-4000-8000-000000000000", "There is no such table"),
        ("/setup/wrong", "This link has been used already"),
        ("/reset", "Ask its administrator for a reset link"),
    ):
        page.goto(server.url + path)
        expect(page.get_by_text(words)).to_be_visible()


def test_a_guest_who_logs_in_is_asked_and_keeps_their_seat(server, open_page):
    account, [host], page = (
        accounts.signed_up(server),
        clients.sign_up(server, 1),
        open_page(375, 667),
    )
    table = host.host()
    page.goto(f"{server.url}/join/{table['code']}")
    sit_as(page, unique("Gus"))
    page.goto(f"{server.url}/login?next=/tables/{table['id']}")
    expect(page.get_by_text("you can bring your games")).to_be_visible()
    log_in(page, account.name, accounts.PASSWORD)
    expect(button(page, "Leave them behind")).to_be_in_viewport()
    audit(page, "guest games")
    button(page, "Bring them with me").click()
    expect(seats(page).filter(has_text=account.name)).to_contain_text("You")
    expect(seats(page)).to_have_count(2)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_renaming_says_that_the_login_changes_and_erasing_takes_the_password(server, open_page):
    page, name = arrive(open_page(375, 667), server, unique("Bun")), unique("Bap")
    link(page, "Account").click()
    field(page, "Name").fill(name)
    button(page, "Change my name").click()
    expect(page.get_by_text(re.compile(f"log in as .{name}"))).to_be_visible()
    button(page, "Erase my account").click()
    sheet = page.get_by_role("dialog")
    field(sheet, "Your password").fill(NEW_PASSWORD)
    button(sheet, "Erase it").click()
    expect(sheet.get_by_role("alert")).to_have_text("That is not your password.")
    audit(page, "erase")
    field(sheet, "Your password").fill(PASSWORD)
    button(sheet, "Erase it").click()
    expect(link(page, "Log in")).to_be_visible()
