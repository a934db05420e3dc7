"""What the waiting room tells people about names, seats and who starts."""

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import add_local_seat, button, field, link, opened_as, unique
from tests.support.clients import seated, sign_up, started


def says(page, text):
    return page.get_by_role("status").filter(has_text=text)


def visitor(open_page, server, table):
    page = open_page(375, 667)
    page.goto(f"{server.url}/join/{table['code']}")
    return page


def test_a_local_player_cannot_have_a_name_that_is_at_the_table(server, open_page):
    host, friend = sign_up(server, 2)
    page = opened_as(open_page(), host, seated([host, friend], "cake"))
    add_local_seat(page, "Kit")
    for name in ("kit", host.name, friend.name):
        button(page, "Add someone on this device").click()
        field(page, "Their name").fill(name)
        button(page, "Seat them").click()
        expect(page.get_by_role("dialog")).to_contain_text("Someone at this table has that name.")
        page.keyboard.press("Escape")
    add_local_seat(page, "Kit B")


def test_a_visitor_with_a_local_players_name_can_sit_once_that_seat_is_free(server, open_page):
    [host], name = sign_up(server, 1), unique("Kit")
    table = host.command(host.host("cake"), "add_local_seat", name=name)
    page = visitor(open_page, server, table)
    field(page, "Your name").fill(name)
    button(page, "Take a seat").click()
    expect(page.get_by_text("Someone at this table has your name.")).to_be_visible()

    host.command(table, "remove_seat", seat=1)
    expect(field(page, "Your name")).to_be_hidden()
    button(page, "Take a seat").click()
    expect(says(page, "to start")).to_be_visible()


def test_a_rematch_says_who_starts_and_does_not_offer_chance(server, open_page):
    host, second, third = players = sign_up(server, 3)
    first_time = opened_as(open_page(), host, seated(players, "cake"))
    expect(first_time.get_by_role("radio", name="Chance")).to_be_checked()

    table = started(players, "cake")
    for player in (host, second):
        view = player.table(table)["view"]
        if not view["result"]:
            [accuse] = (action for action in view["actions"] if action["type"] == "accuse")
            player.command(table, "accuse", **{k: v[0] for k, v in accuse["options"].items()})
    rematch = {"id": host.command(table, "rematch")["view"]["rematch"]}
    path = f"/tables/{rematch['id']}"
    page, thirds_page = (opened_as(open_page(), each, path=path) for each in (host, third))

    expect(page.get_by_role("radio", name=second.name)).to_be_checked()
    expect(page.get_by_role("radio", name="Chance")).to_have_count(0)
    expect(thirds_page.get_by_text("turn to go first")).to_contain_text(second.name)
    audit(thirds_page, "waiting-room-rematch")
    button(page, "Start the game").click()
    expect(button(page, "Start the game")).to_be_hidden()
    assert host.table(rematch)["view"]["waiting"] == [1]


def test_someone_who_comes_to_a_full_table_is_told_and_gets_a_seat_that_comes_free(
    server, open_page
):
    players = sign_up(server, 6)
    table = seated(players, "cake")
    page = visitor(open_page, server, table)
    expect(says(page, "This table is full.")).to_be_in_viewport()
    expect(page.get_by_text("wait in case a seat comes free")).to_be_in_viewport()
    expect(link(page, "Find another game")).to_be_in_viewport()
    audit(page, "waiting-room-full")

    players[-1].command(table, "leave")
    expect(button(page, "Take a seat")).to_be_visible()
    players[0].command(table, "add_bot")
    expect(page.get_by_text("ask the host to give you a bot’s seat")).to_be_visible()


def test_someone_who_comes_to_a_locked_table_is_told_until_it_is_unlocked(server, open_page):
    [host] = sign_up(server, 1)
    table = host.command(host.host("cake"), "lock")
    page = visitor(open_page, server, table)
    expect(says(page, "The host has locked this table.")).to_be_in_viewport()
    expect(page.get_by_text("ask the host to unlock it")).to_be_in_viewport()

    host.command(table, "unlock")
    expect(button(page, "Take a seat")).to_be_visible()
