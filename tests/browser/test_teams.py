"""Team and Shout It Out, with two players on phones and two who play through the API."""

from playwright.sync_api import expect

from tests.browser import solo
from tests.browser.audit import audit
from tests.browser.driving import button, field, opened_as, prompt
from tests.support.clients import seated, sign_up, started


def test_team_is_played_to_the_end_and_a_whisper_reaches_only_team_mates(server, open_page):
    people = sign_up(server, 6)
    table = seated(people, mode="team")
    first, rival, second, _, mate, _ = people
    giver, guesser = (opened_as(open_page(), who, table) for who in (first, second))
    watcher = opened_as(open_page(1440, 900), sign_up(server, 1)[0], table)
    expect(giver.get_by_role("region", name="Team Jam").get_by_role("listitem")).to_have_count(3)
    audit(giver, "waiting-teams")
    giver.get_by_role("radio", name=first.name).check()
    button(giver, "Start the game").click()

    button(giver, "How to give a sly clue").click()
    expect(giver.get_by_role("dialog")).to_contain_text("Start far away")
    audit(giver, "advice")
    giver.keyboard.press("Escape")
    phrase = solo.pick_phrase(giver)
    solo.give_clue(giver, "Xyzzy")
    with (
        mate.socket(table) as ally,
        rival.socket(table) as enemy,
        first.socket(table) as cluegiver,
    ):
        for socket in (ally, enemy, cluegiver):
            socket.next("heartbeat")
        field(guesser, "Whisper to your team").fill("Psst, a plugh?")
        guesser.keyboard.press("Enter")
        assert ally.next("chat")["text"] == "Psst, a plugh?"
        mate.post(f"tables/{table['id']}/chat", text="Good luck, all")
        for socket in (enemy, cluegiver):
            assert socket.next("chat")["text"] == "Good luck, all"
    expect(watcher.get_by_role("log")).to_contain_text("Good luck, all")
    expect(watcher.get_by_role("log")).not_to_contain_text("Psst")
    guesser.reload()
    expect(guesser.get_by_role("region", name="Your team’s channel")).to_contain_text("Psst")

    # Both miss the first clue. On the second, the cluegiver lets a near miss count.
    button(guesser, "Pass on this clue").click()
    rival.command(table, "guess", text="Zzyzx")
    button(giver, "Flip the loaves").click()
    solo.give_clue(giver, "Plugh")
    rival.command(table, "wait")
    expect(guesser.get_by_role("img", name="loaf, face down")).to_have_count(1)
    audit(guesser, "team-guesser")
    field(guesser, "Your team’s guess").fill("Nearly it")
    button(guesser, "Guess").click()
    button(guesser, "Lay my loaf").click()
    giver.get_by_role("checkbox", name="Nearly it").check()
    audit(giver, "team-flip")
    expect(watcher.get_by_role("main")).not_to_contain_text("Nearly it")
    button(giver, "Flip the loaves").click()
    expect(watcher.locator(".round-end")).to_contain_text(phrase, ignore_case=True)
    solo.expect_scores(watcher, [1, 0])
    audit(watcher, "team-watcher")

    for _ in range(2):
        cluegiver = people[first.table(table)["view"]["play"]["cluegiver"]]
        phrase = cluegiver.command(table, "choose_phrase", index=0)["view"]["play"]["phrase"]
        cluegiver.command(table, "give_clue", text="Xyzzy")
        people[3].command(table, "wait")
        field(giver, "Your team’s guess").fill(phrase)
        button(giver, "Guess").click()
        button(giver, "Lay my loaf").click()
        expect(prompt(giver)).to_contain_text("about to flip")
        cluegiver.command(table, "flip")
    expect(guesser.get_by_role("heading", name="Your team wins!")).to_be_visible()
    expect(watcher.get_by_role("heading", name="Team Jam wins!")).to_be_visible()
    audit(guesser, "team-end")


def test_shout_is_played_to_the_end_by_typing_and_aloud(server, open_page):
    people = sign_up(server, 4)
    table = started(people, mode="shout")
    giver, guesser = (opened_as(open_page(), people[seat], table) for seat in (0, 2))

    phrase = solo.pick_phrase(giver)
    for clue in ("Xyzzy", "Plugh"):
        solo.clue_field(giver).fill(clue)
        button(giver, "Drop it").click()
        expect(guesser.locator(".crumb").last).to_have_text(clue)
    people[1].command(table, "guess", text="Frobozz")
    audit(giver, "shout-giver")
    # The later guesses come too soon, so the page holds them and sends them in turn.
    for guess in ("Zzyzx", "Grue", phrase):
        expect(button(guesser, "Shout")).to_be_enabled()
        field(guesser, "Your guess").fill(guess)
        guesser.keyboard.press("Enter")
    solo.expect_scores(giver, [1, 0])
    audit(guesser, "shout-round-end")

    people[1].command(table, "choose_phrase", index=0)
    people[1].command(table, "award", team=0)
    solo.pick_phrase(guesser)
    button(guesser, "Jam said it").click()
    button(guesser, "Give the point").click()
    expect(giver.get_by_role("heading", name="Your team wins!")).to_be_visible()
