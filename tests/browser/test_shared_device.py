"""Nobody who is handed a shared tablet sees another player's secrets."""

import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from games.rules.cake.pieces import TIMES
from tests.browser import solo
from tests.browser.audit import audit
from tests.browser.cake_table import Detective, deal_of
from tests.browser.driving import button, field, link, open_curtain, opened_as, prompt
from tests.browser.slow_line import SlowLine
from tests.support.clients import sign_up

SECRETS = ".cake-sheet, .cake-look, .cake-glimpse"
WATCH_FOR_SECRETS = f"""() => {{
  window.leaked = false;
  new MutationObserver(() => {{ leaked ||= !!document.querySelector("{SECRETS}") }})
    .observe(document, {{ childList: true, subtree: true }});
}}"""


@pytest.fixture
def tablet(open_page):
    return open_page(820, 1100, reduced_motion="reduce")


def share(server, page, *others):
    """Starts a game of Cake, and opens the owner's curtain. Each other seat is a name or a bot."""
    [owner] = sign_up(server, 1)
    table = owner.host("cake")
    for other in others:
        if other == "bot":
            owner.command(table, "add_bot")
        else:
            owner.command(table, "add_local_seat", name=other)
    owner.command(table, "start", first=0)
    open_curtain(opened_as(page, owner, table), owner.name)
    return owner, table


def expect_no_secrets(page):
    expect(page.locator(SECRETS)).to_have_count(0)


def test_a_second_tap_on_put_it_back_does_not_open_the_next_curtain(server, tablet):
    tablet.clock.install()
    share(server, tablet, "Kiwi")
    detective = Detective(tablet)
    detective.use_roll()
    box = detective.finish.bounding_box()
    tablet.clock.pause_at(datetime.now().astimezone() + timedelta(seconds=5))
    detective.finish.click()
    opener = tablet.get_by_role("button", name="Kiwi")
    expect(opener).to_be_visible()

    # Tapping the mansion puts a base back too, so a second tap can land on the opener itself.
    for waited in (500, 700):
        tablet.clock.run_for(waited)
        for place in (box, opener.bounding_box()):
            tablet.mouse.click(place["x"] + place["width"] / 2, place["y"] + place["height"] / 2)
        expect(opener).to_be_disabled()
        expect_no_secrets(tablet)

    tablet.clock.resume()
    expect(opener).to_be_enabled()
    audit(tablet, "curtain")
    opener.click()
    expect(detective.sheet).to_be_visible()


def test_going_back_to_a_replay_shows_nobodys_sheet(server, tablet):
    _, table = share(server, tablet, "Kiwi")
    Detective(tablet).use_roll()
    button(tablet, "Table").click()
    link(tablet, "Replay the game so far").click()
    expect(field(tablet, "Through whose eyes").get_by_role("option")).to_have_text(["Spectator"])

    tablet.goto(f"{server.url}/tables/{table['id']}/replay?as=seat:0&step=999")
    expect(Detective(tablet).mansion).to_be_visible()
    expect_no_secrets(tablet)
    link(tablet, "Back to live").click()
    expect(tablet.locator(".curtain")).to_be_visible()
    tablet.go_back()
    expect(Detective(tablet).mansion).to_be_visible()
    expect_no_secrets(tablet)


def test_a_wrong_accusers_glimpse_waits_behind_their_own_curtain_on_a_slow_link(server, tablet):
    line = SlowLine(tablet)
    owner, table = share(server, tablet, "Kiwi", "Lime")
    deal, detective = deal_of(server, table), Detective(tablet)
    detective.name(deal.suspect, next(time for time in TIMES if time != deal.time), deal.drink)
    line.hold()
    button(tablet, "Yes, accuse!").click()

    # The accuser may hand the tablet on before the answer comes.
    expect_no_secrets(tablet)
    tablet.evaluate(WATCH_FOR_SECRETS)
    line.release()
    expect(tablet.get_by_role("heading")).to_contain_text("One last secret for")
    expect(tablet.get_by_role("button", name=owner.name)).to_be_enabled()
    button(tablet, "Go on without looking").click()
    expect(tablet.get_by_role("button", name="Kiwi")).to_be_enabled()
    assert tablet.evaluate("leaked") is False


def test_no_sheet_is_open_through_a_bots_turn(server, tablet):
    share(server, tablet, "bot", "Kiwi")
    detective = Detective(tablet)
    detective.use_roll()
    detective.end_turn()
    tablet.evaluate(WATCH_FOR_SECRETS)
    expect(detective.mansion.or_(tablet.locator(".curtain"))).to_be_visible()
    assert tablet.locator(SECRETS).count() == 0
    expect(tablet.get_by_role("button", name="Kiwi")).to_be_enabled()
    assert tablet.evaluate("leaked") is False


def test_the_curtain_closes_when_the_tablet_is_put_to_sleep(server, tablet):
    owner, _ = share(server, tablet, "Kiwi")
    expect(Detective(tablet).sheet).to_be_visible()
    tablet.evaluate("""() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }""")
    expect(tablet.get_by_role("button", name=owner.name)).to_be_visible()
    expect_no_secrets(tablet)


def test_a_rival_on_the_same_tablet_sees_no_whisper_and_no_draft(server, tablet):
    giver, owner, mate = sign_up(server, 3)
    table = giver.host(mode="team")
    owner.join(table)
    owner.command(table, "add_local_seat", name="Kiwi")
    mate.join(table)
    giver.command(table, "start", first=0)
    giver.command(table, "choose_phrase", index=0)
    view = giver.command(table, "give_clue", text="Xyzzy")["view"]
    assert [seat["team"] for seat in view["seats"]] == [0, 1, 0, 1]

    open_curtain(opened_as(tablet, owner, table), owner.name)
    mate.post(f"tables/{table['id']}/chat", text="Psst, a plugh?", channel="team")
    expect(tablet.get_by_role("main")).to_contain_text("Psst")
    field(tablet, "Your team’s guess").fill("Half a thou")
    button(tablet, "Pass on this clue").click()

    open_curtain(tablet, "Kiwi")
    expect(prompt(tablet)).to_contain_text("lay your team’s guess")
    expect(field(tablet, "Your team’s guess")).to_have_value("")
    tablet.get_by_role("button", name="Chat").click()
    expect(tablet.get_by_role("dialog")).to_be_visible()
    assert "Psst" not in tablet.locator("body").text_content()


def test_a_reveal_is_shared_without_curtains_and_without_the_target(server, tablet):
    [owner] = sign_up(server, 1)
    table = owner.host()
    for name in ("Kiwi", "Lime", "Sloe"):
        owner.command(table, "add_local_seat", name=name)
    owner.command(table, "start", first=0)
    solo.aim(owner, table, owner.command(table, "choose_phrase", index=0)["view"])
    owner.command(table, "give_clue", text="Xyzzy")
    for guess in ("Zzyzx", "Plugh", "Grue"):
        owner.command(table, "guess", text=guess)

    expect(prompt(opened_as(tablet, owner, table))).to_contain_text(owner.name)
    expect(tablet.locator(".target-card")).to_have_text("Secret target")
    button(tablet, "See the points").click()
    button(tablet, "Mine should count").click()
    for name in ("Lime", "Sloe"):
        expect(prompt(tablet)).to_contain_text(re.compile(f"{name}.*near miss"))
        button(tablet, "Count it").click()
    for name in ("Kiwi", "Lime", "Sloe"):
        expect(prompt(tablet)).to_contain_text(re.compile(f"{name}.*ready for the points"))
        button(tablet, "See the points").click()
    expect(tablet.locator(".curtain")).to_contain_text("Kiwi")
