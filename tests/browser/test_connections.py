"""Bad Wi-Fi, sleeping phones, wrong clocks, and keyboards of every kind."""

import json
import re
from datetime import datetime, timedelta

import psycopg
from playwright.sync_api import expect

from tests.browser import solo
from tests.browser.driving import button, field, opened_as, prompt, start
from tests.support.api_play import at_the_first_clue, told
from tests.support.clients import seated, sign_up, started
from tests.support.servers import wait_until


class Line:
    """A proxy between a page and the server, which drops frames when told to."""

    def __init__(self, page):
        self.lose_command = self.lose_reply = self.deaf = self.delivered = False
        page.route_web_socket("**/ws/**", self._connect)

    def _connect(self, near):
        far, self.near, self.deaf = near.connect_to_server(), near, False

        def outward(message):
            if self.lose_command:
                self.lose_command = False
                return near.close()
            self.deaf = self.lose_reply
            return far.send(message)

        def inward(message):
            if not self.deaf:
                near.send(message)
                self.delivered = True
            elif self.lose_reply and json.loads(message)["type"] == "accepted":
                self.lose_reply = False
                near.close()

        near.on_message(outward)
        far.on_message(inward)


def test_a_roll_counts_once_whether_it_is_lost_unanswered_or_clicked_twice(server, open_page):
    players, page = sign_up(server, 2), open_page(reduced_motion="reduce")
    line = Line(page)
    for mishap in ("lose_command", "lose_reply", None):
        table = started(players, "cake")
        roll = opened_as(page, players[0], table).get_by_role("button", name="Roll")
        expect(roll).to_be_visible()
        if mishap:
            setattr(line, mishap, True)
        roll.click(click_count=1 if mishap else 2)
        expect(prompt(page)).not_to_contain_text("Roll the die")
        expect(page.locator(".table-alert")).to_be_empty()
        assert not line.lose_command
        assert not line.lose_reply
        assert told(players[0].replay(table)).count("die_rolled") == 1


def test_a_phone_that_slept_through_two_clues_catches_up_on_waking(server, open_page):
    (giver, sleeper, other), table = at_the_first_clue(server)
    page = open_page()
    line = Line(page)
    expect(solo.crumb(opened_as(page, sleeper, table), "qqq")).to_be_visible()
    solo.guess(page, "Zzyzx")
    line.deaf = True
    for clue in ("Xyzzy", "Plugh"):
        other.command(table, "wait")
        giver.command(table, "give_clue", text=clue)
    expect(solo.crumb(page, "Plugh")).to_have_count(0)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(solo.crumb(page, "Plugh")).to_be_visible()


def test_a_pause_shows_the_same_time_left_after_a_reload_and_on_a_wrong_clock(server, open_page):
    *players, stranger = sign_up(server, 3)
    table = started(players, "cake", timer_seconds=120)
    host, late = opened_as(open_page(), players[0], table), open_page()
    late.clock.set_system_time(datetime.now().astimezone() + timedelta(minutes=10))
    opened_as(late, stranger, table)
    expect(late.get_by_role("timer")).to_have_text(re.compile(r"^1:\d\d$"))
    button(host, "Table").click()
    button(host, "Pause the game").click()
    expect(prompt(host)).to_contain_text("paused")
    left = host.get_by_role("timer").inner_text()
    host.reload()
    for page in (host, late):
        expect(prompt(page)).to_contain_text("paused")
        expect(page.get_by_role("timer")).to_have_text(left)
    button(host, "Go on").click()
    expect(prompt(late)).not_to_contain_text("paused")


def test_someone_else_can_start_carry_on_and_call_the_rematch_once_a_host_has_gone(
    database, start_server, open_page
):
    server = start_server(database, CRUMBTABLE_HOST_AWAY_SECONDS=1)
    people = sign_up(server, 4)
    table = seated(people, mode="shout")
    with people[0].socket(table) as first_host:
        first_host.next("heartbeat")
    second = opened_as(open_page(), people[1], table)
    start(second, first=people[0].name)
    second.close()

    third = opened_as(open_page(), people[2], table)
    button(third, "Table").click()
    expect(button(third, "Pause the game")).to_be_visible()
    for _ in range(3):
        cluegiver = people[people[2].table(table)["view"]["play"]["cluegiver"]]
        cluegiver.command(table, "choose_phrase", index=0)
        cluegiver.command(table, "award", team=0)
    third.close()

    last = opened_as(open_page(), people[3], table)
    button(last, "Play again").click()
    expect(button(last, "Start the game")).to_be_enabled()


def test_enter_in_an_input_method_does_not_spend_the_guess(server, open_page):
    (_, guesser, _), table = at_the_first_clue(server)
    page = opened_as(open_page(), guesser, table)
    field(page, "Your one guess").focus()
    keyboard = page.context.new_cdp_session(page)
    keyboard.send(
        "Input.imeSetComposition", {"text": "とう", "selectionStart": 2, "selectionEnd": 2}
    )
    keyboard.send(
        "Input.dispatchKeyEvent",
        {"type": "keyDown", "key": "Enter", "windowsVirtualKeyCode": 229, "text": "\r"},
    )
    keyboard.send("Input.insertText", {"text": "灯台"})
    expect(field(page, "Your one guess")).to_have_value("灯台")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("灯台")


def test_two_tabs_of_one_player_agree(server, open_page):
    (_, guesser, _), table = at_the_first_clue(server)
    one = opened_as(open_page(), guesser, table)
    other = one.context.new_page()
    other.goto(one.url)
    expect(field(other, "Your one guess")).to_be_visible()
    solo.guess(one, "Zzyzx")
    expect(other.locator(".turned-loaf")).to_contain_text("Zzyzx")
    expect(field(other, "Your one guess")).to_be_hidden()


def test_a_page_of_an_older_build_reloads_once_nothing_would_be_lost(server, open_page):
    (_, guesser, _), table = at_the_first_clue(server)
    page = open_page()
    line = Line(page)
    field(opened_as(page, guesser, table), "Your one guess").fill("Half a thou")
    # The page can be drawn before its socket opens, and only a second connection makes it look.
    wait_until(lambda: page.evaluate("window.original = true") and line.delivered)
    page.route(f"{server.url}/", lambda route: route.fulfill(body="<script src=/new.js></script>"))
    with page.expect_response(f"{server.url}/"):
        line.near.close()
    solo.wait(page)
    assert page.evaluate("window.original")
    with page.expect_event("load"):
        field(page, "Your one guess").clear()


def test_a_player_is_told_of_an_outage_before_they_move(database, start_server, open_page):
    site, page = start_server(database), open_page()
    players = sign_up(site, 2)
    roll = opened_as(page, players[0], started(players, "cake")).get_by_role("button", name="Roll")
    expect(roll).to_be_visible()
    with psycopg.connect(database, autocommit=True) as admin:
        admin.execute("ALTER TABLE events_step ADD CONSTRAINT full_disk CHECK (false) NOT VALID")
        expect(page.locator(".table-alert")).to_contain_text("cannot reach its database")
        admin.execute("ALTER TABLE events_step DROP CONSTRAINT full_disk")
    expect(page.locator(".table-alert")).to_be_empty()
    roll.click()
    expect(prompt(page)).not_to_contain_text("Roll the die")
