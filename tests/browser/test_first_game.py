"""A newcomer picks an animal, is taught as they go, and is never left wondering what happened."""

import re

from playwright.sync_api import expect

from tests.browser import solo
from tests.browser.audit import audit
from tests.browser.driving import button, field, opened_as, prompt, seats
from tests.support.api_play import at_the_first_clue
from tests.support.clients import seated, sign_up, started
from tests.support.direct_log import DirectLog

STILL = {"reduced_motion": "reduce"}


def picture(part):
    return part.locator(".avatar img")


def test_an_animal_is_picked_once_remembered_and_shown_on_the_curtain(server, open_page):
    me, friend = people = sign_up(server, 2)
    table = seated(people, "cake")
    friend.command(table, "choose_avatar", avatar="koala")
    page = opened_as(open_page(375, 667, **STILL), me, table)
    button(page, "Pick my animal").click()
    expect(field(page, "Koala")).to_be_disabled()
    field(page, "Octopus").check()
    audit(page, "avatars")
    button(page, "That’s the one").click()
    expect(picture(seats(page).first)).to_have_attribute("src", re.compile("octopus"))

    table = me.host("cake")
    opened_as(page, me, table)
    expect(picture(seats(page).first)).to_have_attribute("src", re.compile("octopus"))
    button(page, "Add someone on this device").click()
    field(page, "Their name").fill("Kiwi")
    field(page, "Hedgehog").check()
    audit(page, "local-seat")
    button(page, "Seat them").click()
    expect(seats(page)).to_have_count(2)
    me.command(table, "start", first=1)
    expect(picture(page.locator(".curtain"))).to_have_attribute("src", re.compile("hedgehog"))


def test_the_target_and_the_points_are_explained_in_a_first_game_only(server, open_page):
    people, page = sign_up(server, 4), open_page(**STILL)
    for tips in (1, 0):
        table, _ = solo.dealt(people, "all_but_one")
        people[0].command(table, "choose_target")
        opened_as(page, people[1], table)
        expect(prompt(page)).to_contain_text("thinking up clue 1")
        expect(page.get_by_text("has a secret target")).to_have_count(tips)
        people[0].command(table, "give_clue", text="Xyzzy")
        expect(solo.crumb(page, "Xyzzy")).to_be_visible()
        expect(page.get_by_text("The earliest right one scores 3")).to_have_count(tips)


def test_who_does_not_let_everyone_be_ticked_and_how_many_starts_unchosen(server, open_page):
    people = sign_up(server, 4)
    page = opened_as(open_page(**STILL), people[0], solo.dealt(people, "who")[0])
    first, second, third = (page.get_by_role("checkbox", name=each.name) for each in people[1:])
    first.check()
    second.check()
    expect(third).to_be_disabled()
    first.uncheck()
    expect(third).to_be_enabled()

    opened_as(page, people[0], solo.dealt(people, "how_many")[0])
    expect(button(page, "On to the clues")).to_be_disabled()
    field(page, "2").check()
    button(page, "On to the clues").click()
    expect(page.locator(".target-card")).to_contain_text("Exactly 2")


def test_a_skipped_round_is_announced_until_the_next_clue(server, open_page):
    people = sign_up(server, 3)
    table = started(people, timer_seconds=120)
    page = opened_as(open_page(**STILL), people[2], table)
    DirectLog(server, table).set_clock(0)
    notice = page.get_by_text("Round 1 was skipped")
    expect(notice).to_be_in_viewport()
    people[1].command(table, "choose_phrase", index=0)
    expect(prompt(page)).to_contain_text("thinking up clue 1")
    expect(notice).to_be_in_viewport()
    people[1].command(table, "give_clue", text="Xyzzy")
    expect(notice).to_have_count(0)


def test_someone_who_has_vanished_is_not_shown_as_thinking(server, open_page):
    (_, guesser, stranger), table = at_the_first_clue(server)
    page = opened_as(open_page(**STILL), guesser, table)
    theirs = page.locator(".score-track > li").last
    with stranger.socket(table):
        solo.wait(page)
        expect(theirs).to_contain_text("thinking…")
    expect(theirs).to_contain_text("away")
    expect(prompt(page)).to_contain_text("who is not connected")


def test_someone_who_has_guessed_can_hurry_the_bots(server, open_page):
    me, friend = people = sign_up(server, 2)
    table = seated(people)
    for _ in range(6):
        me.command(table, "add_bot")
    me.command(table, "start", first=1)
    solo.aim(friend, table, friend.command(table, "choose_phrase", index=0)["view"])
    page = opened_as(open_page(**STILL), me, table)
    expect(prompt(page)).to_contain_text("clue 1")
    expect(button(page, "Hurry the bots")).to_have_count(0)

    # The page presses the button as soon as it appears, so that the bots cannot move first.
    page.evaluate("""() => new MutationObserver(() =>
      document.querySelector("[aria-label='Hurry the bots']")?.click()
    ).observe(document, { childList: true, subtree: true })""")
    with me.socket(table) as socket:
        friend.command(table, "give_clue", text="Xyzzy")
        me.command(table, "guess", text="Zzyzx")
        socket.until(lambda update: update["view"]["hurried"])
