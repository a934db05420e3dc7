import re

from playwright.sync_api import expect

from games.rules.cake.pieces import BLANK, CRUMBS, DRINKS, SUSPECTS, TIMES
from tests.browser.audit import audit
from tests.browser.cake_table import (
    MOST_TURNS,
    NAMES,
    SECOND_LOOK,
    Detective,
    KeyboardDetective,
    deal_of,
    play_turn,
    sentence,
    table_of,
)
from tests.browser.driving import (
    add_local_seat,
    arrive,
    button,
    field,
    game_box,
    host,
    link,
    open_curtain,
    opened_as,
    prompt,
    seats,
    start,
    story,
    unique,
)
from tests.browser.listening import LISTEN, expect_spoken
from tests.support.clients import sign_up, started

GAME = "The Missing Cake"
STILL = {"reduced_motion": "reduce"}
BASES = (*TIMES, *DRINKS, CRUMBS, BLANK)


def start_against(page, server, rivals, *choices):
    """The page's player goes first, and each rival plays through the API."""
    name = unique("Damson")
    code = host(arrive(page, server, name), GAME, "No clock", *choices)
    table = table_of(page) | {"code": code}
    clients = sign_up(server, rivals)
    for client in clients:
        client.join(table)
    expect(seats(page)).to_have_count(1 + rivals)
    start(page, first=name)
    return table, clients


def other_than(piece, pieces):
    return next(each for each in pieces if each != piece)


def test_a_game_by_keyboard_alone_ends_in_a_right_accusation(server, open_page):
    page = open_page(1440, 900, **STILL)
    table, (rival,) = start_against(page, server, 1)
    deal, detective = deal_of(server, table), KeyboardDetective(page)

    to_do, looked = {"look", "move", "look again"}, set()
    for _ in range(MOST_TURNS):
        if (rolled := detective.roll()) == "move":
            detective.pick_pawn()
        again = detective.choose(SECOND_LOOK)
        to_do -= {rolled, "look again" if again else None}
        if token := detective.lifted:
            assert again == (token in looked)
            looked.add(token)
            expect(detective.finish).to_have_accessible_description(deal.words_for(token))
        assert detective.marked() == deal.marks_after(looked)
        expect(detective.finish).to_be_focused()
        if not to_do:
            break
        detective.end_turn()
        play_turn(rival, table)
        rival.command(table, "end_turn")
    assert not to_do

    detective.press(detective.button("Hide my sheet"))
    expect(detective.sheet.get_by_role("listitem")).to_have_count(0)
    detective.name(*deal.solution)
    expect(detective.dialog).to_contain_text("Are you sure?")
    expect(detective.dialog).to_contain_text(sentence(*deal.solution))
    assert rival.table(table)["view"]["status"] == "playing"
    detective.press(detective.button("Yes, accuse!"))
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    detective.expect_ending(deal)


class Traffic:
    """Records what a browser's new tabs receive, except the code, art and cast, which are fixed."""

    def __init__(self, context):
        self.frames, self.responses = [], []
        context.on("page", lambda page: page.on("websocket", self.on_socket))
        context.on("response", self.on_response)

    def on_socket(self, socket):
        socket.on("framereceived", self.on_frame)

    def on_frame(self, frame):
        self.frames.append(frame)

    def on_response(self, response):
        if not re.search(r"/assets/|/api/v1/games/", response.url):
            self.responses.append(response)

    def bases(self):
        bodies = [response.text() for response in self.responses]
        for texts in (self.frames, bodies):
            assert any('"pawns"' in text for text in texts), "No view was recorded"
        return {base for base in BASES for text in self.frames + bodies if f'"{base}"' in text}


def test_a_wrong_accuser_watches_with_a_spectator_who_is_sent_no_base(server, open_page):
    page = open_page(**STILL)
    page.add_init_script(LISTEN)
    table, rivals = start_against(page, server, 2)
    doorstep = arrive(open_page(**STILL), server, unique("Quince"))
    doorstep.close()
    traffic, watcher = Traffic(doorstep.context), doorstep.context.new_page()
    deal, detective, spectator = deal_of(server, table), Detective(page), Detective(watcher)
    watcher.goto(f"{server.url}/join/{table['code']}")
    expect(spectator.mansion).to_be_visible()

    for _ in range(MOST_TURNS):
        if token := detective.use_roll():
            break
        detective.end_turn()
        for rival in rivals:
            play_turn(rival, table)
            rival.command(table, "end_turn")
    button(page, "Say it out loud").click()
    (spoken,) = page.evaluate("spoken")
    assert re.search(deal.words_for(token), spoken)
    expect(prompt(watcher)).to_contain_text(re.compile(f"looking under .*{NAMES[token]}"))
    assert spectator.lifted == token
    expect(spectator.base.or_(spectator.sheet)).to_have_count(0)
    assert traffic.bases() == set()

    wrong = deal.suspect, other_than(deal.time, TIMES), other_than(deal.drink, DRINKS)
    detective.accuse(*wrong)
    expect(detective.dialog).to_contain_text(f"you said {NAMES[deal.suspect]} and saw the crumbs")
    for said, saw in zip(wrong[1:], deal.solution[1:], strict=True):
        expect(detective.dialog).to_contain_text(f"you said {NAMES[said]} and saw {NAMES[saw]}")
    button(page, "Watch the rest").click()
    expect(prompt(page)).to_contain_text("You’re out")
    expect(button(page, "Accuse")).to_have_count(0)

    play_turn(rivals[0], table)
    expect(prompt(watcher)).to_contain_text(re.compile(f"{rivals[0].name}.*look.* under"))
    latecomer = watcher.context.new_page()
    latecomer.goto(watcher.url)
    expect(story(latecomer)).to_contain_text(f"“{sentence(*wrong)}”, and was wrong")
    assert traffic.bases() == set(wrong[1:])

    rivals[0].command(table, "accuse", suspect=deal.suspect, time=deal.time, drink=deal.drink)
    detective.expect_ending(deal)
    spectator.expect_ending(deal)
    assert traffic.bases() == set(BASES)

    link(watcher, "Watch the replay").click()
    every_base = watcher.get_by_role("region", name="Under every base")
    expect(button(watcher, "Step forward")).to_be_visible()
    expect(spectator.mansion).to_be_visible()
    expect(every_base).to_have_count(0)
    field(watcher, "Through whose eyes").select_option("all")
    expect(every_base).to_contain_text(f"{NAMES[deal.suspect]}: the crumbs")


def test_nothing_shows_across_the_curtain_of_a_shared_tablet(server, open_page):
    page = open_page(820, 1180, **STILL)
    names = [unique("Medlar"), "Eclair", "Kiwi"]
    host(arrive(page, server, names[0]), GAME, "No clock")
    for name in names[1:]:
        add_local_seat(page, name)
    start(page, first=names[0])
    deal, detective = deal_of(server, table_of(page)), Detective(page)
    looked = {name: set() for name in names}

    def take_over(name):
        expect(page.get_by_role("heading")).to_have_text(re.compile(f"next detective.*{name}"))
        expect(page.locator(".cake-sheet, .cake-base")).to_have_count(0)
        open_curtain(page, name)
        assert detective.marked() == deal.marks_after(looked[name])
        expect(detective.base).to_have_count(0)

    for _ in range(MOST_TURNS):
        for name in names:
            take_over(name)
            looked[name] |= {detective.use_roll()} - {None}
            detective.end_turn()
        if any(looked.values()):
            break
    assert any(looked.values())

    take_over(names[0])
    detective.accuse(other_than(deal.suspect, SUSPECTS), deal.time, deal.drink)
    open_curtain(page, names[0])
    expect(detective.dialog).to_contain_text("Not quite!")
    button(page, "Watch the rest").click()
    take_over(names[1])
    expect(button(page, "What I saw")).to_have_count(0)
    detective.accuse(*deal.solution)
    detective.expect_ending(deal)


def test_play_now_on_a_phone_against_bots_with_prompts_read_aloud(server, open_page):
    page = open_page()
    page.add_init_script(LISTEN)
    box = game_box(arrive(page, server, unique("Bilberry")), GAME)
    button(box, "How to play").click()
    expect(page.get_by_role("dialog")).to_contain_text("Somebody ate the cake!")
    page.keyboard.press("Escape")
    link(box, "Play now").click()
    detective = Detective(page)
    expect(page.get_by_role("list", name="Detectives").get_by_role("listitem")).to_have_count(3)

    expect(button(page, "Roll the die")).to_be_visible()
    assert page.evaluate("spoken") == []
    button(page, "Yes, read it").click()
    page.reload()
    expect(button(page, "Yes, read it")).to_have_count(0)
    expect(button(page, "Read aloud")).to_have_attribute("aria-pressed", "true")
    for part in (prompt(page), detective.mansion, button(page, "Roll the die")):
        expect(part).to_be_in_viewport(ratio=1)

    detective.roll()
    for target in detective.mansion.get_by_role("button").all():
        size = target.bounding_box()
        assert min(size["width"], size["height"]) >= 44

    button(page, "The board in words").click()
    for summary in detective.dialog.get_by_text(re.compile("^Move ")).all():
        summary.click()
    choices = detective.dialog.get_by_role("button", name=re.compile("^(Look under|Just walk)"))
    choices.first.click()
    expect(detective.finish).to_be_visible()
    page.wait_for_function("() => spoken.length === 3")
    assert page.evaluate("spoken")[::2] in (
        ["Your turn! Roll the die.", "Have a secret look, then put it back."],
        ["Your turn! Roll the die.", "Nothing to look under here. End your turn."],
    )

    detective.end_turn()
    expect(page.get_by_role("img", name="The die shows")).to_be_visible()


def test_a_player_can_choose_to_mark_their_own_sheet(server, open_page):
    me, rival = people = sign_up(server, 2)
    table = started(people, "cake")
    page = opened_as(open_page(**STILL), me, table)
    detective = Detective(page)
    button(page, "Open my sheet").click()
    field(page, "I mark my own sheet").check()
    for name in (NAMES["cola"], NAMES["plum"], f"{NAMES['plum']}, crossed out"):
        button(page, name).click()
    expect(button(page, f"{NAMES['plum']}, ringed")).to_be_visible()
    audit(page, "own-sheet")

    for _ in range(MOST_TURNS):
        if look := play_turn(me, table):
            break
        me.command(table, "end_turn")
        play_turn(rival, table)
        rival.command(table, "end_turn")
    page.reload()
    assert detective.marked() == {NAMES["cola"], NAMES["plum"]}

    button(page, "Mark my sheet").click()
    field(page, "I mark my own sheet").uncheck()
    button(page, "Close").click()
    assert detective.marked() == deal_of(server, table).marks_after([look["token"]])


def test_reading_aloud_says_who_is_out_and_who_has_won(server, open_page):
    people = sign_up(server, 3)
    table = started(people, "cake")
    deal, page = deal_of(server, table), open_page(**STILL)
    page.add_init_script(LISTEN)
    button(opened_as(page, people[2], table), "Yes, read it").click()
    wrong = {"suspect": deal.suspect, "time": other_than(deal.time, TIMES), "drink": deal.drink}
    people[0].command(table, "accuse", **wrong)
    expect_spoken(page, f"wrong, so .{people[0].name}. is out")
    people[1].command(table, "accuse", **wrong)
    expect_spoken(page, f"{people[2].name}. wins! {sentence(*deal.solution)}")
