import re

from playwright.sync_api import expect

from tests.browser import solo
from tests.browser.driving import (
    add_bot,
    add_local_seat,
    arrive,
    button,
    enter_code,
    field,
    game_box,
    host,
    leave,
    link,
    open_curtain,
    prompt,
    sit_as,
    start,
    story,
    take_seat,
    unique,
)

STILL = {"reduced_motion": "reduce"}


def test_three_phones_play_a_game_that_a_fourth_watches_and_replays(server, open_page):
    plum, fig, bun, watcher = (open_page(**STILL) for _ in range(4))
    players = [plum, fig, bun]
    names = [unique(name) for name in ("Plum", "Fig", "Bun")]
    code = host(arrive(plum, server, names[0]), "Breadcrumbs")
    invitation = field(plum, "Link to this table").input_value()

    fig.goto(invitation)
    sit_as(fig, names[1])
    enter_code(arrive(bun, server, names[2]), code.lower())
    take_seat(bun)
    watcher.goto(invitation)
    start(plum, first=names[0])

    # A clue is struck, one loaf is laid early, and the other is wrong but wins its appeal.
    phrase = solo.pick_phrase(plum)
    solo.give_clue(plum, "Xyzzy")
    for page in (fig, bun):
        solo.crumb(page, "Xyzzy").click()
        button(page, "Strike this clue").click()
    expect(prompt(plum)).to_contain_text("Your clue was struck")
    solo.give_clue(plum, "<b>Qwerty</b>")
    solo.guess(fig, phrase)
    solo.wait(bun)
    solo.give_clue(plum, "Plugh")
    expect(watcher.get_by_role("img", name="loaf, face down")).to_have_count(1)
    expect(watcher.locator(".secret-phrase-face, .turned-loaf")).to_have_count(0)
    expect(watcher.get_by_role("textbox")).to_have_count(0)
    solo.guess(bun, "Zzyzx")
    expect(watcher.locator(".secret-phrase-face")).to_contain_text(phrase, ignore_case=True)
    button(bun, "Mine should count").click()
    button(fig, "Count it").click()
    expect(watcher.get_by_role("img", name="Right")).to_have_count(2)
    solo.see_points(players)
    solo.expect_scores(watcher, [0, 3, 2])

    # Then one guesser is right each round, which with two guessers also hits the target.
    for cluegiver, right, wrong, scores in (
        (fig, plum, bun, [3, 6, 2]),
        (bun, fig, plum, [3, 9, 5]),
        (plum, fig, bun, [6, 12, 5]),
    ):
        phrase = solo.pick_phrase(cluegiver)
        solo.give_clue(cluegiver, "Plugh")
        solo.guess(wrong, "Zzyzx")
        solo.guess(right, phrase)
        solo.see_points(players)
        if max(scores) < 10:
            for page in (*players, watcher):
                solo.expect_scores(page, scores)

    expect(fig.get_by_role("heading", name="You win!")).to_be_visible()
    expect(watcher.locator(".winner-banner")).to_contain_text(names[1])
    button(watcher, "See the board").click()
    solo.expect_scores(watcher, [6, 12, 5])

    link(watcher, "Watch the replay").click()
    solo.expect_scores(watcher, [0, 0, 0])
    expect(watcher.locator(".phrase-card")).to_have_count(0)
    field(watcher, "Through whose eyes").select_option("seat:0")
    expect(watcher.locator(".phrase-card")).to_be_visible()
    button(watcher, "Play").click()
    expect(solo.crumb(watcher, "Xyzzy")).to_be_visible()
    watcher.keyboard.press("End")
    solo.expect_scores(watcher, [6, 12, 5])

    last = field(watcher, "Step").input_value()
    expect(watcher).to_have_url(re.compile(rf"\?step={last}&as=seat%3A0$"))
    watcher.reload()
    solo.expect_scores(watcher, [6, 12, 5])
    button(watcher, "Step back").click()
    solo.expect_scores(watcher, [3, 9, 5])

    fig.goto(f"{server.url}/games")
    expect(fig.locator(".listing")).to_contain_text("You won")


def test_play_now_asks_only_for_a_name_on_the_way_to_a_game_among_bots(server, open_page):
    page = open_page(**STILL)
    page.goto(server.url)
    link(game_box(page, "Breadcrumbs"), "Play now").click()
    field(page, "Your name").fill(unique("Scone"))
    button(page, "Let’s play").click()
    expect(page.locator(".score-track > li")).to_have_count(4)

    page.go_back()
    expect(
        page.get_by_role("region", name=re.compile("Your move|Your seat is waiting"))
    ).to_contain_text("Breadcrumbs")


def test_a_public_table_is_watched_from_the_lobby_and_a_seat_is_taken_back(server, open_page):
    plum, fig, stranger = (open_page(**STILL) for _ in range(3))
    name = unique("Plum")
    stranger.goto(server.url)
    code = host(arrive(plum, server, name), "Breadcrumbs", "Anyone", "2 min")
    enter_code(arrive(fig, server, unique("Fig")), code)
    take_seat(fig)
    add_bot(plum)

    stranger.get_by_role("region", name="Open tables").get_by_role("link", name=name).click()
    expect(button(stranger, "Take a seat")).to_be_visible()
    start(plum)
    expect(stranger.get_by_role("timer")).to_have_text(re.compile(r"^(2:00|1:\d\d)$"))

    leave(fig)
    button(fig, "Take my seat back").click()
    expect(story(stranger)).to_contain_text(re.compile(r"standing in for .Fig.*is back\."))


def test_a_curtain_keeps_each_seats_secrets_on_a_shared_device(server, open_page):
    page, name = open_page(**STILL), unique("Plum")
    host(arrive(page, server, name), "Breadcrumbs")
    add_local_seat(page, "Fig")
    add_local_seat(page, "Bun")
    start(page, first=name)
    open_curtain(page, name)
    phrase = solo.pick_phrase(page)
    solo.clue_field(page).fill("Plugh")
    button(page, "Drop it").click()

    open_curtain(page, "Fig")
    told = story(page)
    expect(told).to_contain_text("Plugh")
    expect(told).to_contain_text("picked a phrase")
    button(page, "Close").click()
    solo.guess(page, phrase)
    expect(page.locator(".curtain")).to_contain_text("Bun")

    page.add_init_script(
        "new MutationObserver(() => { window.flashed ||= !!document.querySelector('.stage') })"
        ".observe(document, { childList: true, subtree: true })"
    )
    page.reload()
    expect(page.locator(".curtain")).to_contain_text("Bun")
    assert page.evaluate("window.flashed") is False
    open_curtain(page, "Bun")
    expect(page.get_by_role("img", name="loaf, face down")).to_have_count(1)
    expect(page.locator(".secret-phrase-face, .turned-loaf")).to_have_count(0)

    # The Enter that picks a word in an input method does not spend the guess.
    field(page, "Your one guess").fill("ぱん")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Input.imeSetComposition", {"text": "や", "selectionStart": 1, "selectionEnd": 1})
    page.keyboard.press("Enter")
    devtools.send("Input.insertText", {"text": "屋"})
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("ぱん屋")
