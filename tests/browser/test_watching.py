"""An audience that plays along, and replays that are watched together or shared by a link."""

from playwright.sync_api import expect

from tests.browser import solo
from tests.browser.audit import audit, screenshot
from tests.browser.cake_table import NAMES, deal_of, solve
from tests.browser.driving import button, field, link, opened_as, prompt
from tests.browser.fit import TVS, long_named, out_of_sight
from tests.browser.test_fit import LONG_GUESS, clue
from tests.games.tables.test_audience import Show
from tests.support.clients import sign_up, started
from tests.support.stored import played

PHONE = (375, 667)


def in_sight(page, name, **needs):
    screenshot(page, name)
    assert out_of_sight(page, **needs) == []


def test_a_stranger_guesses_along_steps_back_and_follows_the_game(server, open_page):
    show, [rival] = Show(server), sign_up(server, 1)
    fan, tv = (open_page(*size, reduced_motion="reduce") for size in (PHONE, TVS[0]))
    tv.goto(f"{server.url}/tv/{show.table['code']}")
    fan.goto(f"{server.url}/tables/{show.table['id']}")
    button(fan, "Play along").click()
    field(fan, "Your name").fill("Zqfan")
    button(fan, "Let’s play").click()
    field(fan, "One guess, for 5 points").fill(show.phrase)
    in_sight(fan, "audience-guessing")
    button(fan, "Guess").click()
    expect(fan.get_by_text("Wait for the reveal!")).to_be_visible()
    fan.reload()
    expect(fan.get_by_text("Wait for the reveal!")).to_be_visible()
    rival.post(show.path, text="zqrubbish")
    show.everyone("guess", text="no")
    for page in (fan, tv):
        expect(page.get_by_text("Audience: 1 of 2 got it")).to_be_in_viewport()
    expect(fan.get_by_text("You get 5 points!")).to_be_in_viewport()
    in_sight(fan, "audience-reveal")
    in_sight(tv, "audience-tv", tv=True)
    assert "Zqfan" not in tv.content()
    assert "zqrubbish" not in tv.content()
    button(fan, "The audience’s ranking").click()
    expect(fan.get_by_role("dialog").get_by_role("listitem").first).to_contain_text("Zqfan")
    audit(fan, "audience-ranking")
    button(fan, "Close").click()

    link(fan, "Step back through the game").click()
    slider = fan.get_by_role("slider")
    expect(slider).to_have_value(str(show.giver.table(show.table)["version"] - 1))
    back = slider.input_value()
    version = show.everyone("continue")["version"]
    expect(fan.get_by_text("The game has moved on.")).to_be_in_viewport()
    expect(slider).to_have_attribute("max", str(version))
    expect(slider).to_have_value(back)
    in_sight(fan, "audience-stepped-back")
    button(fan, "Follow it").click()
    expect(slider).to_have_value(str(show.giver.command(show.table, "continue")["version"]))


def test_the_audience_fits_beside_the_fullest_table_in_german(server, open_page):
    people, [watcher] = long_named(server, 8), sign_up(server, 1)
    table, phrase = solo.dealt(people, "who")
    fan, tv = (open_page(*size, "de", reduced_motion="reduce") for size in (PHONE, TVS[0]))
    opened_as(fan, watcher, table)
    tv.goto(f"{server.url}/tv/{table['code']}")

    people[0].command(table, "choose_target", seats=[1])
    people[0].command(table, "give_clue", text="qqq")
    watcher.post(f"tables/{table['id']}/predictions", text=phrase)
    for person in people[1:]:
        person.command(table, "guess", text=LONG_GUESS)
    for page, needs in ((fan, {}), (tv, {"tv": True})):
        expect(page.get_by_text("Publikum: 1 von 1 richtig")).to_be_in_viewport()
        in_sight(page, f"audience-full-reveal-{len(needs)}", texts=[phrase], **needs)
    people[0].command(table, "move_on")
    play = people[1].command(table, "choose_phrase", index=0)["view"]["play"]
    choice = {"who": {"seats": [7]}, "how_many": {"count": 1}}.get(play["target"]["kind"], {})
    people[1].command(table, "choose_target", **choice)
    for slot in range(5):
        people[1].command(table, "give_clue", text=(last := clue(slot, 200 if slot < 4 else 500)))
        for guesser in (people[0], *people[2:]) if slot < 4 else ():
            guesser.command(table, "wait")
    for page, needs in ((fan, {}), (tv, {"tv": True})):
        expect(page.get_by_text(last).first).to_be_visible()
        in_sight(page, f"audience-full-clue-{len(needs)}", texts=[last], **needs)


def test_spectators_call_cake_and_then_all_watch_the_replay_together(server, open_page):
    players = sign_up(server, 2)
    table = started(players, "cake")
    ada, bob, fan, tv = (
        open_page(*size, reduced_motion="reduce") for size in (PHONE, (1440, 900), PHONE, TVS[0])
    )
    [watcher], deal = sign_up(server, 1), deal_of(server, table)
    for page, client in zip((ada, bob, fan), (*players, watcher), strict=True):
        opened_as(page, client, table)
    tv.goto(f"{server.url}/tv/{table['code']}")
    button(fan, "Who will win?").click()
    fan.get_by_role("dialog").get_by_role("button", name=players[0].name).click()
    button(fan, "Who did it?").click()
    for part in (deal.suspect, deal.time, deal.drink):
        fan.get_by_role("radio", name=NAMES[part], exact=True).check()
    in_sight(fan, "audience-cake-solution")
    button(fan, "That’s my answer").click()
    expect(fan.locator(".audience-bar .icon")).to_have_count(2)
    in_sight(fan, "audience-cake")
    players[0].command(table, "roll")
    solve(players[0], table)
    expect(fan.get_by_text("You get 20 points!")).to_be_in_viewport()
    expect(tv.get_by_text("Audience: 1 of 1 solved it")).to_be_in_viewport()
    in_sight(tv, "audience-cake-tv", tv=True)
    in_sight(ada, "together-offered")

    button(ada, "Replay together").click()
    start = table["version"]

    def at(step, *pages):
        for page in pages:
            expect(page.get_by_role("slider")).to_have_value(str(step))

    at(start, ada, bob, fan)
    button(ada, "Step forward").click()
    at(start + 1, ada, bob, fan)
    expect(prompt(tv)).to_have_text(prompt(bob).get_by_role("status").inner_text())
    in_sight(ada, "together-leader")
    in_sight(tv, "together-tv", tv=True)
    bob.locator(".table-side").get_by_role("textbox").press_sequentially("so close\n")
    expect(ada.locator(".chat-preview").get_by_text("so close")).to_be_visible()
    audit(bob, "together-follower")

    button(fan, "Step back").click()
    button(ada, "Step forward").click()
    at(start + 2, ada, bob)
    at(start, fan)
    button(fan, "Rejoin").click()
    at(start + 2, fan)
    button(ada, "Hand over").click()
    ada.get_by_role("dialog").get_by_role("button", name=players[1].name).click()
    expect(bob.get_by_text("You are leading the replay.")).to_be_visible()
    field(bob, "Through whose eyes").select_option("all")
    expect(field(ada, "Through whose eyes")).to_have_value("all")
    button(ada, "Back to the table").click()
    button(ada, "Rejoin the replay").click()
    at(start + 2, ada)
    button(bob, "End the replay for everyone").click()
    for page in (ada, bob, fan, tv):
        expect(page.get_by_role("list", name="Podium")).to_be_visible()


def test_a_link_opens_a_private_game_to_a_friend_until_it_is_withdrawn(server, open_page):
    players = sign_up(server, 2)
    table = played(server, players, "cake", "private")
    path = f"/tables/{table['id']}/replay?step=9"
    player, friend = opened_as(open_page(*PHONE), players[0], path=path), open_page(*PHONE)
    friend.goto(server.url + path)
    expect(friend.get_by_text("One of its players can make you a link")).to_be_visible()
    button(player, "Share this moment").click()
    audit(player, "share-private")
    button(player, "Make a link for anyone").click()
    expect(button(player, "Withdraw the link")).to_be_visible()
    friend.goto(field(player, "Link to this moment").input_value())
    expect(friend.get_by_role("slider")).to_have_value("9")
    button(player, "Withdraw the link").click()
    expect(button(player, "Make a link for anyone")).to_be_visible()
    friend.reload()
    expect(friend.get_by_text("This link has been withdrawn")).to_be_visible()

    with player.expect_download() as download:
        link(player, "Download the game").click()
    friend.goto(f"{server.url}/replay?step=9")
    expect(friend.get_by_text("Choose the file that was sent with it.")).to_be_visible()
    friend.locator("input[type=file]").set_input_files(download.value.path())
    expect(friend.get_by_role("slider")).to_have_value("9")
