"""A table's options, its code, and the limit on the tables that one person hosts."""

import re

from playwright.sync_api import expect

from games.rules.breadcrumbs.deck import DECKS
from tests.browser.audit import audit
from tests.browser.cake_table import solve
from tests.browser.driving import button, field, leave, link, opened_as
from tests.support.clients import seated, sign_up, started

FOODS = [{"text": text} for text in ("pie", "jam", "bun")]


def phrases(page):
    return field(page, "Phrases").locator("option:checked")


def save_options(page):
    button(page, "Save the options").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def make_pack(page, name):
    page.get_by_text("Make a pack of your own").click()
    field(page, "Paste or type your phrases").fill("pie, jam, bun")
    button(page, "Read my list").click()
    field(page, "Name of the pack").fill(name)
    audit(page, "pack-in-options")
    button(page, "Save the pack").click()
    expect(phrases(page)).to_contain_text(name)


def test_a_new_host_sees_the_pack_in_force_and_may_keep_or_drop_it(server, open_page):
    ada, bob = sign_up(server, 2)
    table = seated([ada, bob], pack=ada.post("packs", name="Food", phrases=FOODS)["id"])
    ada.command(table, "leave")
    page = opened_as(open_page(), bob, table)
    button(page, "Options").click()
    expect(phrases(page)).to_contain_text("Food")
    field(page, "Phrases").select_option(label="English")
    field(page, "Phrases").select_option(index=len(DECKS))
    page.get_by_role("radio", name="Team").check()
    save_options(page)
    view = bob.table(table)["view"]
    assert (view["options"]["mode"], view["pack"]["name"]) == ("team", "Food")

    button(page, "Options").click()
    field(page, "Phrases").select_option(label="English")
    save_options(page)
    assert bob.table(table)["view"]["pack"] is None


def test_a_pack_made_in_the_waiting_room_is_for_that_table(server, open_page):
    ada, bob = sign_up(server, 2)
    table = seated([ada, bob])
    page = opened_as(open_page(reduced_motion="reduce"), ada, table)
    button(page, "Options").click()
    page.get_by_role("radio", name="Team").check()
    make_pack(page, "Food")
    save_options(page)
    expect(page).to_have_url(re.compile(table["id"]))
    view = bob.table(table)["view"]
    assert (view["options"]["mode"], view["pack"]["name"]) == ("team", "Food")


def test_a_pack_made_while_hosting_keeps_the_other_choices(server, open_page):
    [ada] = sign_up(server, 1)
    page = opened_as(open_page(1440, 900, reduced_motion="reduce"), ada, path="/host/breadcrumbs")
    field(page, "Anyone").check()
    make_pack(page, "Food")
    button(page, "Open the table").click()
    page.wait_for_url("**/tables/*")
    view = ada.table({"id": page.url.rpartition("/")[2]})["view"]
    assert (view["visibility"], view["pack"]["name"]) == ("public", "Food")


def test_the_first_code_leads_to_the_latest_rematch(server, open_page):
    ada, bob = sign_up(server, 2)
    first = started([ada, bob], "cake")
    solve(ada, first)
    second = {"id": ada.command(first, "rematch")["view"]["rematch"]}
    solve(ada, ada.command(second, "start", first=0))
    third = ada.table({"id": ada.command(second, "rematch")["view"]["rematch"]})

    page, sockets = open_page(), []
    page.goto(f"{server.url}/join/{first['code']}")
    expect(page).to_have_url(re.compile(third["id"]))
    expect(button(page, "Take a seat")).to_be_visible()
    page.on("websocket", lambda socket: sockets.append(socket.url))
    page.goto(f"{server.url}/tv/{first['code']}")
    expect(page.get_by_text(third["code"]).first).to_be_visible()
    assert all(third["id"] in url for url in sockets)

    page.goto(f"{server.url}/tables/{first['id']}")
    expect(link(page, "Watch the replay")).to_have_attribute("href", re.compile(first["id"]))


def test_whoever_hosts_too_many_tables_is_led_to_those_that_they_could_leave(server, open_page):
    ada, bob = sign_up(server, 2)
    ada.join(bob.host())
    hosted = {f"/tables/{ada.host()['id']}" for _ in range(20)}
    pack = ada.post("packs", name="Food", phrases=FOODS)["id"]
    page = opened_as(open_page(), ada)
    sheet = page.get_by_role("dialog", name="Your unfinished tables")
    links = sheet.get_by_role("link")
    for path, opener in {
        "/play/cake": None,
        "/watch/cake": None,
        "/match/cake": None,
        "/tv": "Host The Missing Cake",
        f"/packs/{pack}": "Play with this pack",
        "/host/cake": "Open the table",
    }.items():
        page.goto(server.url + path)
        if opener:
            button(page, opener).click()
        expect(sheet).to_contain_text("Leave one first")
        expect(links).to_have_count(len(hosted))
        assert {each.get_attribute("href") for each in links.all()} == hosted
    audit(page, "tables-to-leave")

    button(page, "Close").click()
    button(page, "Open the table").click()
    links.first.click()
    leave(page)
    page.wait_for_url(f"{server.url}/")
    page.goto(f"{server.url}/play/cake")
    page.wait_for_url("**/tables/*")
