"""The reveal, the finale and the sounds."""

import json
from datetime import datetime, timedelta

from playwright.sync_api import expect

from games.rules.cake.pieces import TIMES
from tests.browser import solo
from tests.browser.audit import audit
from tests.browser.cake_table import NAMES, deal_of, play_turn
from tests.browser.driving import button, opened_as, prompt, story
from tests.browser.fit import long_named, out_of_sight
from tests.browser.listening import RECORD_NOTES, take_notes
from tests.browser.slow_line import SlowLine
from tests.support.api_play import at_the_first_clue
from tests.support.clients import sign_up, started
from tests.support.direct_log import DirectLog

STILL = {"reduced_motion": "reduce"}

# Notes how many loaves, phrases, verdicts, targets and lists of points each beat of a scene shows.
RECORD_BEATS = """
window.beats = [];
new MutationObserver(() => {
  const scene = document.querySelector(".scene[open]");
  if (!scene) return;
  const shown = [".turned-loaf", ".secret-phrase-face", ".verdict", ".target-picture", "ol"].map(
    (part) => [...scene.querySelectorAll(part)].filter(
      (each) => each.checkVisibility({ visibilityProperty: true })).length);
  if (String(shown) !== String(beats.at(-1))) beats.push(shown);
}).observe(document, { childList: true, subtree: true, attributes: true });
"""

# A scene ends when a timer calls its function `end`. This keeps that from happening.
STOP_AT_THE_LAST_BEAT = """() => {
  const wait = setTimeout;
  window.setTimeout = (act, ms, ...rest) => wait(act, act.name === "end" ? 1e9 : ms, ...rest);
}"""


def scene(page):
    return page.locator(".scene")


def connected(page, client, table, path=None):
    """Opens a table and waits for its socket, since a scene is played only as it happens."""
    with page.expect_websocket() as opening:
        opened_as(page, client, None if path else table, path)
    opening.value.wait_for_event("framereceived", lambda frame: '"heartbeat"' in frame)
    return page


def lay_both_loaves(people, table):
    giver, right, wrong = people
    right.command(table, "guess", text=giver.table(table)["view"]["play"]["phrase"])
    wrong.command(table, "guess", text="Zzyzx")


def test_loaves_turn_one_by_one_then_the_phrase_the_target_and_the_points(server, open_page):
    people, table = at_the_first_clue(server)
    tv = open_page(1280, 720)
    tv.add_init_script(RECORD_BEATS)
    tv.clock.set_system_time(datetime.now().astimezone() + timedelta(minutes=10))
    connected(tv, people[0], table, f"/tv/{table['code']}")
    phone = connected(open_page(), people[1], table)
    phone.evaluate(STOP_AT_THE_LAST_BEAT)
    lay_both_loaves(people, table)

    button(phone, "Skip").click()
    expect(button(phone, "See the points")).to_be_in_viewport()
    tv.wait_for_function("() => beats.length && !document.querySelector('.scene')")
    people[0].command(table, "move_on")
    tv.wait_for_function("() => beats.at(-1)[4]")
    beats = tv.evaluate("beats")
    # A busy machine may miss a beat, but never plays one out of order.
    script = [[0, 0, 0, 0, 0], [1, 0, 0, 0, 0], [2, 0, 0, 0, 0], [2, 1, 0, 0, 0], [2, 1, 2, 0, 0]]
    script += [[0, 1, 0, 0, 0], [0, 1, 0, 1, 0], [0, 1, 0, 1, 1]]
    assert beats == [beat for beat in script if beat in beats]
    assert len(beats) > len(script) / 2


def test_a_phone_that_hears_late_joins_the_reveal_where_the_others_are(server, open_page):
    def two_seconds_late(message):
        frame = json.loads(message)
        for step in frame.get("happened", []):
            step["at"] = (datetime.fromisoformat(step["at"]) - timedelta(seconds=2)).isoformat()
        return json.dumps(frame)

    people, table = at_the_first_clue(server)
    page = open_page()
    page.add_init_script(RECORD_BEATS)
    SlowLine(page, two_seconds_late)
    expect(prompt(opened_as(page, people[1], table))).to_be_visible()
    lay_both_loaves(people, table)
    page.wait_for_function("() => beats.length")
    loaves_turned, *_ = page.evaluate("beats[0]")
    assert loaves_turned == 2


def test_the_fullest_scenes_fit_and_pass_the_audit(server, open_page):
    people = long_named(server, 8)
    table = started(people)
    view = people[0].command(table, "choose_phrase", index=0)["view"]
    play = view["play"]
    solo.aim(people[0], table, view)
    people[0].command(table, "give_clue", text="Xyzzy")
    phone = connected(open_page(375, 667), people[7], table)
    tv = connected(open_page(1280, 720), people[0], table, f"/tv/{table['code']}")
    for page in (phone, tv):
        page.evaluate(STOP_AT_THE_LAST_BEAT)

    guess = ("Whimsically wobbling marmalade " * 4)[:100]
    for client in people[1:]:
        client.command(table, "guess", text=play["phrase"] if client is people[3] else guess)
    for label, page in {"phone": phone, "tv": tv}.items():
        expect(scene(page).get_by_role("img", name="Right")).to_be_visible()
        check_scene(page, f"reveal-{label}", play["phrase"])
    people[0].command(table, "move_on")
    for label, page in {"phone": phone, "tv": tv}.items():
        expect(scene(page).get_by_role("listitem").last).to_be_visible()
        expect(scene(page)).to_contain_text("How round 1 went")
        check_scene(page, f"points-{label}", play["phrase"])


def check_scene(page, name, text):
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    # No scene can be scrolled, so each is held to the rules for a TV.
    assert out_of_sight(page, tv=True, texts=[text]) == []
    audit(page, f"scene-{name}")
    page.emulate_media(reduced_motion="no-preference")


def test_a_team_rounds_result_is_shown_and_stays_until_the_next_clue(server, open_page):
    people = sign_up(server, 4)
    table = started(people, mode="team")
    page = connected(open_page(375, 667), people[2], table)
    page.evaluate(STOP_AT_THE_LAST_BEAT)
    phrase = people[0].command(table, "choose_phrase", index=0)["view"]["play"]["phrase"]
    people[0].command(table, "give_clue", text="Xyzzy")
    people[1].command(table, "guess", text="Zzyzx")
    people[2].command(table, "guess", text=phrase)
    people[0].command(table, "flip")
    expect(scene(page).get_by_text("Team Jam scores.")).to_be_visible()
    check_scene(page, "team", phrase)
    button(page, "Skip").click()

    people[1].command(table, "choose_phrase", index=0)
    expect(prompt(page)).to_contain_text("thinking up clue 1")
    expect(page.locator(".round-end")).to_contain_text(phrase)
    people[1].command(table, "give_clue", text="Plugh")
    button(page, "Previous round").click()
    expect(page.get_by_role("dialog")).to_contain_text("Team Jam scores.")


def test_an_accusation_leads_to_the_culprit_a_podium_and_awards(server, open_page):
    people = sign_up(server, 3)
    table = started(people, "cake")
    deal, page = deal_of(server, table), connected(open_page(375, 667), people[2], table)
    page.evaluate(STOP_AT_THE_LAST_BEAT)
    right = {"suspect": deal.suspect, "time": deal.time, "drink": deal.drink}
    people[0].command(table, "accuse", **right | {"time": min({*TIMES} - {deal.time})})
    expect(scene(page).get_by_text("is out")).to_be_visible()
    check_scene(page, "accusation", NAMES[deal.suspect])

    people[1].command(table, "accuse", **right)
    expect(scene(page).get_by_text("That’s right!")).to_be_visible()
    expect(page.locator(".finale")).to_have_count(0)
    button(page, "Skip").click()
    expect(page.get_by_role("heading", name=f"It was {NAMES[deal.suspect]}!")).to_be_visible()
    places = page.get_by_role("list", name="Podium").get_by_role("listitem")
    expect(places).to_contain_text([people[seat].name for seat in (1, 2, 0)])
    luckiest = page.get_by_role("list", name="Awards").get_by_role("listitem").first
    for words in ("Luckiest accusation", people[1].name, "1 in 149"):
        expect(luckiest).to_contain_text(words)
    audit(page, "finale-cake")


def test_the_awards_of_a_word_game_come_from_its_rounds(server, open_page):
    people = sign_up(server, 4)
    table = started(people, mode="shout")
    for clues in (3, 1, 2):
        giver = people[people[0].table(table)["view"]["play"]["cluegiver"]]
        phrase = giver.command(table, "choose_phrase", index=0)["view"]["play"]["phrase"]
        for slot in range(clues):
            giver.command(table, "give_clue", text=f"Xyzzy {clues} {slot}")
        if clues == 2:
            people[3].command(table, "guess", text="Zzyzx")
        people[2 if giver is people[0] else 0].command(table, "guess", text=phrase)
    page = opened_as(open_page(**STILL), people[3], table)
    awards = page.get_by_role("list", name="Awards").get_by_role("listitem")
    expect(awards).to_contain_text(["on clue 1.", "1 right, 1 wrong.", "got 2 phrases."])
    expect(awards).to_contain_text([people[0].name, "Xyzzy 2 1", people[0].name])


def test_a_stand_ins_win_is_not_announced_as_its_players(server, open_page):
    people = sign_up(server, 2)
    table = started(people, "cake")
    deal = deal_of(server, table)
    people[1].command(table, "leave")
    time = min({*TIMES} - {deal.time})
    people[0].command(table, "accuse", suspect=deal.suspect, time=time, drink=deal.drink)
    for client in people:
        page = opened_as(open_page(**STILL), client, table)
        expect(page.locator(".winner-banner")).to_contain_text("’s stand-in wins!")
        expect(story(page)).to_contain_text("’s stand-in won the game.")


def listening(open_page, client, table):
    page = open_page(**STILL)
    page.add_init_script(RECORD_NOTES)
    # A browser is silent until the page has been tapped.
    prompt(connected(page, client, table)).click()
    page.wait_for_function("() => window.speaker?.state === 'running'")
    return page


def test_a_right_guess_sounds_just_like_a_wrong_one(server, open_page):
    heard = []
    for right in (True, False):
        (giver, guesser, _), table = at_the_first_clue(server)
        phrase = giver.table(table)["view"]["play"]["phrase"]
        pages = [listening(open_page, client, table) for client in (giver, guesser)]
        for page in pages:
            take_notes(page)
        guesser.command(table, "guess", text=phrase if right else "Zzyzx")
        for page in pages:
            page.wait_for_function("() => notes.length")
            heard.append(take_notes(page))
    assert heard == [heard[0]] * 4


def test_a_look_sounds_the_same_to_the_looker_as_to_a_spectator(server, open_page):
    *people, watcher = sign_up(server, 3)
    table = started(people, "cake")
    looker, spectator = (listening(open_page, client, table) for client in (people[0], watcher))
    take_notes(looker)
    play_turn(people[0], table)
    expect(prompt(spectator)).to_contain_text("under")
    expect(button(looker, "Put it back").or_(button(looker, "End my turn"))).to_be_visible()
    assert take_notes(looker) == take_notes(spectator) != []


def test_the_clock_is_heard_until_the_sound_is_turned_off_which_is_remembered(server, open_page):
    people = sign_up(server, 2)
    table = started(people, "cake", timer_seconds=120)
    page = listening(open_page, people[0], table)
    take_notes(page)
    DirectLog(server, table).set_clock(6)
    page.wait_for_function("() => notes.length")

    button(page, "Turn the sound off").click()
    page.reload()
    prompt(page).click()
    expect(prompt(page)).to_contain_text("about to roll")
    play_turn(people[1], table)
    expect(prompt(page)).to_contain_text("under")
    assert take_notes(page) == []
    button(page, "Turn the sound on").click()
    people[1].command(table, "end_turn")
    page.wait_for_function("() => notes.length")
