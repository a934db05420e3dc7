"""A whole game of each kind in Firefox and in WebKit. The page has seat 0; the API has the rest."""

from itertools import count

import pytest

from tests.browser.cake_table import NAMES, SECOND_LOOK, deal_of, play_turn
from tests.browser.fit import OUT_OF_SIGHT
from tests.browser.selenium_page import PATIENCE_SECONDS, SeleniumPage, button, labelled
from tests.support import other_browsers
from tests.support.clients import seated, sign_up
from tests.support.servers import wait_until

# selenium's own WebKit driver calls a part of selenium that is deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

WINNER_BANNER = '//*[contains(concat(" ", @class, " "), " winner-banner ")]'
MANSION = labelled("The mansion")
PAWN = MANSION + labelled("Move ", "button")
LOOK = " | ".join(MANSION + labelled(start, "button") for start in ("Look under", "Just walk"))
CLUES = (f"crumb {number * 7919:x} {number}" for number in count(1000))


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def page(request):
    with getattr(other_browsers, request.param)() as driver:
        # Firefox's window cannot be as narrow as a phone, but this width has a phone's layout.
        driver.set_window_size(500, 850)
        yield SeleniumPage(driver)


def check(page):
    """Runs after every step of every game."""
    assert page.faults() == []
    page.see('//*[@role="status"]')
    page.driver.execute_script("document.getAnimations().forEach((each) => each.cancel())")
    assert page.driver.execute_script(f"return ({OUT_OF_SIGHT})({{}})") == []


def play(page, clients, table, page_move, rival_move):
    """Plays to the end, which the page must win. Each move is given its own seat's view."""
    me = clients[0]
    page.open(f"{me.post('device-links')['url']}?next=/tables/{table['id']}")
    page.press(button("Start the game"))
    while (table := next_step(me, table))["view"]["status"] == "playing":
        check(page)
        seat = table["view"]["waiting"][0]
        if seat == 0:
            page_move(table["view"])
        else:
            rival_move(clients[seat], clients[seat].table(table)["view"])
    assert table["view"]["result"]["winners"] == [0]
    page.see(WINNER_BANNER)
    check(page)


def next_step(client, table):
    def newer():
        latest = client.table(table)
        return latest["version"] > table["version"] and latest

    return wait_until(newer, PATIENCE_SECONDS)


def test_a_game_of_breadcrumbs(server, page):
    """One guesser is right in each round, and it is the page whenever the page guesses."""
    clients = sign_up(server, 3)
    table = seated(clients)

    def phrase(view):
        return clients[view["play"]["cluegiver"]].table(table)["view"]["play"]["phrase"]

    def page_move(view):
        match view["play"]["phase"]:
            case "choose_phrase":
                page.press(f"{labelled('Pick one phrase')}//button")
            case "clue":
                page.fill("Write clue", next(CLUES))
                page.press(button("Drop it"))
            case "guess" if len(view["play"]["clues"]) < view["play"]["round"] - 1:
                page.press(button("Wait for another clue"))
            case "guess":
                page.fill("Your one guess", phrase(view))
                page.press(button("Guess"))
                page.press(button("Lay my loaf"))
            case "reveal":
                page.press(button("See the points"))

    def rival_move(rival, view):
        match view["play"]["phase"]:
            case "choose_phrase":
                rival.command(table, "choose_phrase", index=0)
            case "clue":
                rival.command(table, "give_clue", text=next(CLUES))
            case "guess":
                right = (view["play"]["cluegiver"], view["you"]) == (0, 1)
                rival.command(table, "guess", text=phrase(view) if right else "Zzyzx")
            case "reveal":
                rival.command(table, "continue")

    play(page, clients, table, page_move, rival_move)


def test_a_game_of_the_missing_cake(server, page):
    """The page accuses once the die has let it both look under something and move a pawn."""
    clients = sign_up(server, 2)
    table = seated(clients, "cake")
    untried = {"look", "move"}

    def page_move(view):
        phase = view["play"]["phase"]
        if phase == "roll" and untried:
            page.press(button("Roll the die"))
        elif phase == "roll":
            page.press(button("Accuse"))
            for part in deal_of(server, table).solution:
                page.choose(NAMES[part])
            page.press(button("That’s my answer"))
            page.press(button("Yes, accuse!"))
        elif phase in ("look", "move"):
            untried.discard(phase)
            if phase == "move":
                page.press(PAWN)
            look = page.label_of(LOOK)
            page.press(button(look))
            if SECOND_LOOK.match(look):
                page.press(button("Look again"))
        else:
            page.press(button("Put it back" if view["play"]["look"] else "End my turn"))

    def rival_move(rival, _):
        play_turn(rival, table)
        rival.command(table, "end_turn")

    play(page, clients, table, page_move, rival_move)
