"""Children, limits on the chat, blocks and lost logins, at a table's pages."""

import re

from playwright.sync_api import expect

from tests.browser.driving import (
    NEW_PASSWORD,
    PASSWORD,
    arrive,
    button,
    field,
    host,
    link,
    log_in,
    opened_as,
    prompt,
    seats,
    unique,
)
from tests.games.moderation.api_calls import PARENT, make_child
from tests.games.tables.access.test_blocks import block, ended
from tests.games.tables.access.test_children_at_tables import among_bots, seat_key
from tests.support.clients import sign_up, started


def approve(page):
    field(page, "Parent’s password").fill(PARENT)
    button(page, "Let them in").click()


def test_a_childs_table_has_no_code_until_a_parent_approves_it(server, open_page):
    [child] = sign_up(server, 1)
    page, visitor = opened_as(open_page(), child), open_page()
    table = make_child(child).host("cake")
    page.goto(f"{server.url}/tv/{table['code']}")
    expect(link(page, "Ask a parent")).to_be_visible()
    page.goto(f"{server.url}/tables/{table['id']}")
    expect(link(page, "Ask a parent")).to_be_visible()
    assert table["code"] not in page.locator("body").inner_text()
    visitor.goto(f"{server.url}/join/{table['code']}")
    expect(visitor.get_by_text("This table is not open to others yet.")).to_be_visible()

    link(page, "Ask a parent").click()
    approve(page)
    expect(page.get_by_role("figure", name="Table code")).to_have_text(table["code"])
    visitor.reload()
    expect(seats(visitor)).to_contain_text([child.name])


def test_a_parent_lets_a_child_back_to_their_seat_and_through_a_seat_link(server, open_page):
    child, aunt = sign_up(server, 2)
    page = opened_as(open_page(), child, started([aunt, child], "cake"))
    expect(prompt(page)).to_be_visible()
    make_child(child)
    approve(page)
    button(page, "Take my seat back").click()
    expect(button(page, "Take my seat back")).to_be_hidden()

    table = among_bots(aunt)
    page.goto(f"{server.url}/seat/{seat_key(aunt, table, 1)}")
    approve(page)
    page.wait_for_url(f"**/tables/{table['id']}")
    assert aunt.table(table)["view"]["seats"][1]["player"] == child.id


def test_a_host_limits_the_chat_before_and_during_a_game(server, open_page):
    teacher, pupil = sign_up(server, 2)
    page = opened_as(open_page(), teacher)
    code = host(page, "The Missing Cake", "Reactions only", "Filter out rude words")
    table = pupil.join({"code": code, "id": page.url.rpartition("/")[2]})
    laptop = opened_as(open_page(1440, 900), pupil, table)
    expect(laptop.locator(".terms")).to_contain_text(re.compile("Reactions only.*Word filter on"))
    expect(laptop.get_by_text("The host has limited the chat to these reactions.")).to_be_visible()

    button(page, "Options").click()
    field(page, "Messages").check()
    button(page, "Save the options").click()
    expect(field(laptop, "Say to the table")).to_be_visible()
    expect(laptop.get_by_text("The word filter is on.")).to_be_visible()

    teacher.command(table, "start", first=1)
    expect(seats(page)).to_have_count(0)
    button(page, "Table").click()
    field(page, "Reactions only").click()
    expect(field(page, "Reactions only")).to_be_checked()
    expect(field(laptop, "Say to the table")).to_have_count(0)
    expect(button(laptop, "Wow!")).to_be_visible()


def test_a_spectator_is_not_taken_to_the_rematch_of_someone_they_have_blocked(server, open_page):
    pest, bob, ada = sign_up(server, 3)
    table = ended([pest, bob])
    block(ada, pest)
    follower, blocker = (opened_as(open_page(), client, table) for client in (bob, ada))
    for page in (follower, blocker):
        expect(link(page, "Watch the replay")).to_be_visible()
    with blocker.expect_response(lambda r: "/api/v1/tables/" in r.url and table["id"] not in r.url):
        again = pest.command(table, "rematch")["view"]["rematch"]
    follower.wait_for_url(f"**/tables/{again}")
    link(blocker, "Go to the rematch").click()
    expect(blocker.get_by_text("Someone whom you have blocked is at this table.")).to_be_visible()


def test_a_device_that_was_logged_out_says_so_and_leads_back(server, open_page):
    name = unique("Fig")
    page = arrive(open_page(), server, name)
    public, tv, replay = (page.context.new_page() for _ in range(3))
    public.goto(server.url)
    host(public, "The Missing Cake", "Anyone")
    code = host(page, "The Missing Cake")
    address = page.url
    tv.goto(f"{server.url}/tv/{code}")
    for each in (tv, public):
        expect(seats(each)).to_have_count(1)

    other = open_page()
    other.goto(f"{server.url}/login?next=/account")
    log_in(other, name)
    field(other, "Current password").fill(PASSWORD)
    field(other, "New password").fill(NEW_PASSWORD)
    button(other, "Change password").click()
    expect(other.get_by_text("Your password is changed")).to_be_visible()

    replay.goto(f"{address}/replay")
    for each in (page, public, tv, replay):
        expect(each.get_by_role("heading", name="This device is logged out")).to_be_visible()
        each.reload()
        expect(each.get_by_role("heading", name="This device is logged out")).to_be_visible()
    button(public, "Watch without logging in").click()
    expect(seats(public)).to_have_count(1)
    link(page.get_by_role("main"), "Log in").click()
    log_in(page, name, NEW_PASSWORD)
    expect(seats(page)).to_contain_text(["You"])
    assert page.url == address
