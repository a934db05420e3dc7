"""The rulings that keep a game fair, as its players meet them."""

import pytest
from playwright.sync_api import expect

from tests.browser import solo
from tests.browser.driving import button, opened_as
from tests.support.clients import seated, sign_up, started
from tests.support.direct_log import DirectLog

STILL = {"reduced_motion": "reduce"}


def test_a_clue_that_is_an_alias_is_refused_and_another_can_be_given(server, open_page):
    players = sign_up(server, 3)
    aliases = {"Bicycle": "bike", "Television": "telly", "Refrigerator": "fridge"}
    phrases = [{"text": text, "aliases": [alias]} for text, alias in aliases.items()]
    pack = players[0].post("packs", name="Things", phrases=phrases)
    table = started(players, pack=pack["id"])
    page = opened_as(open_page(**STILL), players[0], table)

    solo.pick_phrase(page)
    expect(solo.clue_field(page)).to_be_visible()
    alias = aliases[players[0].table(table)["view"]["play"]["phrase"]]
    solo.clue_field(page).fill(alias)
    button(page, "Drop it").click()
    expect(page.get_by_text("That is another name for the secret phrase.")).to_be_visible()
    assert players[1].table(table)["view"]["play"]["clues"] == []
    solo.give_clue(page, "Most homes have one")


@pytest.mark.parametrize(("visibility", "appeals"), [("public", 0), ("private", 1)])
def test_a_lone_human_can_make_a_guess_count_only_in_private(
    server, open_page, visibility, appeals
):
    [human] = sign_up(server, 1)
    table = human.host(visibility=visibility, fast_bots=True)
    for _ in range(2):
        human.command(table, "add_bot")
    if human.command(table, "start")["view"]["play"]["cluegiver"] == 0:
        DirectLog(server, table).set_clock(0)  # That skips the round, so a bot gives the clues.
    page = opened_as(open_page(**STILL), human, table)

    solo.guess(page, "zzzz qqq")
    expect(button(page, "See the points")).to_be_visible()
    expect(button(page, "Mine should count")).to_have_count(appeals)


def test_a_bot_stands_in_for_a_stranger_who_vanishes_until_they_return(server, open_page):
    players = sign_up(server, 3)
    table = seated(players, visibility="public")
    giver = players[0].command(table, "start")["view"]["play"]["cluegiver"]
    cluegiver, guesser, stranger = players[giver:] + players[:giver]
    cluegiver.command(table, "choose_phrase", index=0)
    page = opened_as(open_page(**STILL), guesser, table)
    direct_log = DirectLog(server, table)

    def time_out_the_stranger(socket):
        solo.wait(page)
        socket.until(lambda update: update["view"]["waiting"] == [players.index(stranger)])
        view = socket.reach(direct_log.set_clock(0) + 1)["view"]
        return [seat["player"] for seat in view["seats"] if seat["bot"]]

    strangers_page = opened_as(open_page(**STILL), stranger, table)
    expect(strangers_page.get_by_role("timer")).to_be_visible()
    cluegiver.command(table, "give_clue", text="Xyzzy")
    expect(solo.crumb(strangers_page, "Xyzzy")).to_be_visible()
    with cluegiver.socket(table) as socket:
        strangers_page.goto("about:blank")
        while stranger.name in {who["name"] for who in socket.next("presence")["players"]}:
            pass
        assert time_out_the_stranger(socket) == []
        cluegiver.command(table, "give_clue", text="Plugh")
        assert time_out_the_stranger(socket) == [stranger.id]

    strangers_page.goto(f"{server.url}/tables/{table['id']}")
    expect(strangers_page.get_by_text("A bot is playing your seat.")).to_be_visible()
    button(strangers_page, "Take my seat back").click()
    expect(button(strangers_page, "Take my seat back")).to_be_hidden()
