"""Which tables count as someone's games, and who is said to have won them."""

from playwright.sync_api import expect

from tests.browser.cake_table import deal_of, solve
from tests.browser.driving import link, opened_as
from tests.support.clients import seated, sign_up


def games(page):
    return page.get_by_role("main").get_by_role("link", name="The Missing Cake")


def test_the_winner_on_a_shared_tablet_is_named(server, open_page):
    [ada] = sign_up(server, 1)
    for first in (0, 1):
        table = ada.command(ada.host("cake"), "add_local_seat", name="Kit")
        solve(ada, ada.command(table, "start", first=first))
    page = opened_as(open_page(), ada, path="/games")
    expect(games(page)).to_contain_text(["Kit\u2069 won", "You won"])
    expect(games(page).last).to_contain_text("Kit")


def test_a_stand_in_that_wins_is_not_taken_for_its_player(server, open_page):
    ada, bob = sign_up(server, 2)
    table = seated([ada, bob], "cake")
    ada.command(table, "start", first=0)
    bob.command(table, "leave")
    deal = deal_of(server, table)
    wrong = "plum" if deal.suspect == "green" else "green"
    ada.command(table, "accuse", suspect=wrong, time=deal.time, drink=deal.drink)
    page = opened_as(open_page(), ada, path="/games")
    expect(games(page)).to_contain_text(f"{bob.name}\u2069’s stand-in won")
    opened_as(page, bob, path="/games")
    expect(games(page)).to_contain_text("Your stand-in won")


def test_a_table_that_i_opened_for_others_is_mine_and_a_game_among_bots_is_not(server, open_page):
    teacher, pupil = sign_up(server, 2)
    page = opened_as(open_page(), teacher)
    page.goto(f"{server.url}/watch/breadcrumbs")
    page.wait_for_url("**/tables/*")
    table = teacher.host("cake", sit=False)
    page.goto(server.url)
    waiting = page.get_by_role("region", name="Your table is waiting").get_by_role("link")
    expect(waiting).to_contain_text(["Return"])
    expect(waiting).to_contain_text("The Missing Cake")

    pupil.join(table)
    teacher.command(table, "make_host", seat=0)
    link(page, "My games").click()
    expect(page.get_by_role("heading", name="My games")).to_be_visible()
    expect(games(page)).to_contain_text(pupil.name)
    expect(page.get_by_role("link", name="Breadcrumbs")).to_have_count(0)
