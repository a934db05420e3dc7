"""An evening round a TV, over plain HTTP as on a home network."""

import re

from playwright.sync_api import expect

from tests.browser import solo
from tests.browser.audit import audit
from tests.browser.driving import (
    PASSWORD,
    button,
    field,
    game_box,
    link,
    on_the_lan,
    opened_as,
    prompt,
    seats,
    sit_as,
    start,
    unique,
)
from tests.support.clients import Client, seated, sign_up, started

STILL = {"reduced_motion": "reduce"}
CLUES = ("It works nights", "Xyzzy", "Plugh", "Frobozz", "Zork")


def test_a_tv_and_three_guests_go_from_the_code_through_a_game_to_a_rematch(server, open_page):
    site, tv = on_the_lan(server), open_page(1920, 1080, **STILL)
    tv.goto(f"{site}/tv")
    assert not tv.evaluate("isSecureContext")
    expect(button(tv, "Host Solo (all against all)")).to_be_visible()
    audit(tv, "tv-door")
    button(tv, "Host Solo (all against all)").click()
    code = tv.get_by_role("figure", name="Table code").inner_text()
    expect(tv.get_by_role("img", name="QR code")).to_be_visible()

    phones = [open_page(**STILL) for _ in range(3)]
    names = [unique(name) for name in ("Plum", "Fig", "Bun")]
    for phone, name in zip(phones, names, strict=True):
        phone.goto(f"{site}/join/{code}")
        if phone is phones[1]:
            expect(field(phone, "Your name")).to_be_visible()
            audit(phone, "join")
        sit_as(phone, name)
    expect(seats(tv)).to_have_count(3)
    audit(tv, "tv-waiting")
    audit(phones[0], "waiting")
    button(tv, "Hide the code").click()
    expect(tv.locator("body")).not_to_contain_text(code)
    button(tv, "Show the code").click()

    # The TV opened the table, and gave it to whoever sat down first.
    start(phones[0], first=names[0])
    for turn in range(5):
        giver, *guessers = phones[turn % 3 :] + phones[: turn % 3]
        phrase = solo.pick_phrase(giver)
        solo.give_clue(giver, CLUES[turn])
        expect(solo.crumb(tv, CLUES[turn])).to_be_visible()
        expect(tv.locator(".secret-phrase-face")).to_have_count(0)
        for guesser in sorted(guessers, key=phones.index):
            solo.guess(guesser, phrase)
        expect(tv.locator(".secret-phrase-face")).to_contain_text(phrase, ignore_case=True)
        if turn == 0:
            audit(tv, "tv-reveal")
        solo.see_points(phones)
    # Plum and Fig now have nine points each, so the last round is a race between them.
    phrase = solo.pick_phrase(phones[2])
    solo.give_clue(phones[2], "Grue")
    for guesser in phones[:2]:
        solo.guess(guesser, phrase)
    solo.see_points(phones)
    expect(tv.get_by_role("heading", name=re.compile(f"{names[0]}.* wins"))).to_be_visible()

    button(phones[1], "Switch games").click()
    button(phones[1], "Switch to The Missing Cake").click()
    for page in (tv, *phones):
        expect(page.get_by_role("heading", name="The Missing Cake")).to_be_visible()
        expect(seats(page)).to_have_count(3)
    start(phones[1], first=names[1])
    expect(phones[1]).to_have_title(re.compile("^Your move!"))
    expect(prompt(tv)).to_contain_text(names[1])
    audit(tv, "tv-cake")
    audit(phones[1], "cake")

    # A guest who signs up keeps their games.
    phones[0].goto(f"{site}/signup?next=/games")
    field(phones[0], "Password").fill(PASSWORD)
    button(phones[0], "Sign up").click()
    expect(phones[0].locator(".listing").last).to_contain_text("You won")


def test_a_players_own_tv_screen_shows_only_the_public_view(server, open_page):
    people = sign_up(server, 3)
    table = started(people)
    phrase = people[0].command(table, "choose_phrase", index=0)["view"]["play"]["phrase"]
    page, frames = opened_as(open_page(1920, 1080), people[0], table), []
    expect(page.locator(".secret-phrase-face")).to_contain_text(phrase)

    def record(frame):
        frames.append(frame)

    page.goto("about:blank")
    page.on("websocket", lambda socket: socket.on("framereceived", record))
    with page.expect_websocket():
        page.goto(f"{server.url}/tv/{table['code']}")
    expect(prompt(page)).to_contain_text("clue 1")
    people[0].command(table, "give_clue", text="Xyzzy")
    expect(solo.crumb(page, "Xyzzy")).to_be_visible()
    assert frames
    assert not any(f'"{phrase}"' in frame for frame in frames)
    expect(page.locator(".secret-phrase-face")).to_have_count(0)


def test_a_rematch_asks_who_will_watch_when_there_are_too_many(server, open_page):
    people = sign_up(server, 7)
    table = started(people, mode="shout")
    for _ in range(3):
        cluegiver = people[people[0].table(table)["view"]["play"]["cluegiver"]]
        cluegiver.command(table, "choose_phrase", index=0)
        cluegiver.command(table, "award", team=0)
    page = opened_as(open_page(), people[0], table)
    button(page, "Switch games").click()
    button(page, "Switch to The Missing Cake").click()
    expect(button(page, "Switch to The Missing Cake")).to_be_disabled()
    page.get_by_role("checkbox", name=people[1].name).check()
    audit(page, "who-watches")
    button(page, "Switch to The Missing Cake").click()
    expect(seats(page)).to_have_count(6)
    expect(page.locator(".seats")).not_to_contain_text(people[1].name)


def test_a_host_changes_options_locks_kicks_and_gives_a_seat_away(server, open_page):
    host, pest, sleeper = people = sign_up(server, 3)
    table = seated(people)
    page = opened_as(open_page(**STILL), host, table)
    page.get_by_role("button", name=re.compile(f"More for .{pest.name}")).click()
    for _ in range(2):
        button(page, "Send them away").click()
    expect(seats(page)).to_have_count(2)
    button(page, "Add a gentle bot").click()
    button(page, "Lock the table").click()
    button(page, "Options").click()
    field(page, "2 min").check()
    button(page, "Save the options").click()
    expect(page.locator(".terms")).to_contain_text("120 s")
    assert host.table(table)["view"]["locked"]
    start(page, first=host.name)

    button(page, "Table").click()
    expect(page.locator(".seats")).to_contain_text(sleeper.name)
    audit(page, "menu")
    more = page.get_by_role("button", name=re.compile(f"More for .{sleeper.name}"))
    more.click()
    button(page, "Have a bot stand in").click()
    expect(page.locator(".seats")).to_contain_text("A bot is standing in")
    more.click()
    button(page, "Give this seat to someone").click()
    latecomer, name = open_page(**STILL), unique("Late")
    latecomer.goto(field(page, "Link").input_value())
    field(latecomer, "Your name").fill(name)
    button(latecomer, "Let’s play").click()
    expect(latecomer.locator(".score-track .you")).to_contain_text(name)

    # Their battery is low, so they move to another phone.
    button(latecomer, "Table").click()
    button(latecomer, "Move to another phone").click()
    spare = open_page(**STILL)
    spare.goto(field(latecomer, "Link").input_value())
    expect(spare.locator(".score-track .you")).to_contain_text(name)


def test_a_stranger_watches_bots_steps_back_and_returns_to_live(server, open_page):
    page = open_page(1440, 900, **STILL)
    page.goto(server.url)
    expect(page.get_by_role("region", name="Open tables")).not_to_contain_text("Warming")
    audit(page, "home-laptop")
    link(game_box(page, "The Missing Cake"), "Watch bots play").click()
    expect(page.locator(".story")).to_contain_text("rolled")
    link(page, "Step back through the game").click()
    button(page, "Step back").click()
    link(page, "Back to the table").click()
    expect(page.get_by_text("Watching", exact=True)).to_be_visible()


def test_spectators_see_each_other_and_chat_where_players_cannot_read(server, open_page):
    *players, one, other = sign_up(server, 4)
    table = started(players, "cake")
    laptop, phone = (
        opened_as(open_page(1440, 900), one, table),
        opened_as(open_page(), other, table),
    )
    field(laptop, "Say to the spectators").fill("<i>It was the dog</i>")
    button(laptop, "Send").click()
    players[0].post(f"tables/{table['id']}/chat", reaction="wow")
    phone.get_by_role("button", name="Chat").click()
    expect(phone.get_by_role("log")).to_contain_text("<i>It was the dog</i>")
    expect(phone.get_by_role("log")).to_contain_text("Wow!")
    audit(phone, "chat")
    audit(laptop, "cake-watcher")
    button(laptop, "Table").click()
    expect(laptop.locator(".watchers")).to_contain_text(other.name)
    assert len(players[1].get(f"tables/{table['id']}/chat")["results"]) == 1


def test_the_pages_before_a_game_pass_the_audit_and_the_site_can_be_installed(server, open_page):
    page = open_page()
    for path, sign in {
        "": "Open tables",
        "login": "Welcome back",
        "signup": "Pull up a chair",
        "reset": "Forgot your password?",
        "nowhere": "Only crumbs here",
    }.items():
        page.goto(f"{server.url}/{path}")
        expect(page.get_by_role("heading", name=sign)).to_be_visible()
        audit(page, path or "home")
    for game in ("Breadcrumbs", "The Missing Cake"):
        page.goto(server.url)
        button(game_box(page, game), "How to play").click()
        expect(page.locator(".how-to")).to_be_visible()
        audit(page, f"how to play {game}")

    manifest = page.locator("link[rel=manifest]").get_attribute("href")
    icons = Client(server).get(server.url + manifest)["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    for icon in icons:
        assert page.request.get(server.url + icon["src"]).headers["content-type"] == "image/png"
