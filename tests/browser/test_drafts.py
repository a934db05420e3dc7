"""What a player has typed is not lost, sent twice or sent to the wrong people."""

from playwright.sync_api import expect

from tests.browser import solo
from tests.browser.driving import button, field, opened_as
from tests.support.api_play import at_the_first_clue, told
from tests.support.clients import sign_up, started

STILL = {"reduced_motion": "reduce"}


def open_chat(page):
    page.get_by_role("button", name="Chat").click()
    return page.get_by_role("dialog")


def test_the_chat_stays_on_the_team_channel_with_its_draft(server, open_page):
    people = sign_up(server, 4)
    table = started(people, mode="team")
    page = opened_as(open_page(**STILL), people[1], table)
    chat = open_chat(page)
    field(chat, "My team").check()
    field(chat, "Whisper to your team").fill("Psst, a plu")

    for interrupt in (button(page, "Close").click, page.reload):
        interrupt()
        chat = open_chat(page)
        expect(field(chat, "My team")).to_be_checked()
        expect(field(chat, "Whisper to your team")).to_have_value("Psst, a plu")

    # The whisper does not follow the player to the other channel.
    field(chat, "Everyone").check()
    expect(field(chat, "Say to the table")).to_have_value("")
    field(chat, "My team").check()
    button(chat, "Send").click()
    expect(chat.get_by_role("log")).to_contain_text("Psst, a plu")
    expect(field(chat, "Whisper to your team")).to_have_value("")
    assert people[2].get(f"tables/{table['id']}/chat")["results"] == []


def test_a_half_typed_clue_and_guess_survive_a_reload(server, open_page):
    (giver, guesser, _), table = at_the_first_clue(server)
    for client, label in ((giver, "Write clue 2"), (guesser, "Your one guess")):
        page = opened_as(open_page(**STILL), client, table)
        field(page, label).fill("Half a thou")
        page.reload()
        expect(field(page, label)).to_have_value("Half a thou")


def test_a_guess_laid_offline_is_shown_on_its_way_and_cannot_be_laid_again(
    database, start_server, open_page
):
    server = start_server(database)
    (_, guesser, _), table = at_the_first_clue(server)
    page = opened_as(open_page(**STILL), guesser, table)
    expect(field(page, "Your one guess")).to_be_visible()
    server.kill()
    expect(page.get_by_role("alert")).to_contain_text("offline")

    solo.guess(page, "Zzyzx")
    expect(page.get_by_role("status").filter(has_text="Zzyzx")).to_contain_text("on its way")
    expect(page.locator(".action-bar button")).to_have_count(0)
    server.start()
    expect(page.locator(".turned-loaf")).to_contain_text("Zzyzx")
    assert told(guesser.replay(table)).count("guess_placed") == 1
