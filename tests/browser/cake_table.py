"""Plays The Missing Cake as a person does: by what the page shows, and nothing else."""

import re
from dataclasses import dataclass

import psycopg
from playwright.sync_api import expect

from games.rules.cake.pieces import BLANK, CRUMBS, names
from tests.browser.driving import button

NAMES = names()
# The die is real, so a test that needs some face rolls until it comes. One face stays away for
# this many turns about once in eighty million runs.
MOST_TURNS = 100

NEW_LOOK = re.compile(r"^Look under (?!.* again)")
SECOND_LOOK = re.compile(r"^Look under .* again")
MOVE = re.compile(r"^Move ")
LOOK_OR_MOVE = re.compile(r"^(Look under|Move) ")


@dataclass
class Deal:
    suspect: str
    time: str
    drink: str
    bases: dict

    @property
    def solution(self):
        return self.suspect, self.time, self.drink

    def words_for(self, token):
        """What a look under this token should say."""
        words = NAMES | {CRUMBS: "Crumbs!", BLANK: "No crumbs|Nothing here"}
        return re.compile(words[self.bases[token]], re.IGNORECASE)

    def marks_after(self, tokens):
        """The names that a sheet should have marked, once these tokens have been looked under."""
        shown = {self.bases[token] for token in tokens} - {BLANK, CRUMBS}
        return {NAMES[piece] for piece in (*tokens, *shown)}


def table_of(page):
    page.wait_for_url("**/tables/*")
    return {"id": page.url.rpartition("/")[2]}


def deal_of(server, table):
    with psycopg.connect(server.database_url) as connection:
        steps = connection.execute(
            "SELECT events FROM events_step WHERE stream LIKE %s", [f"%{table['id']}"]
        )
        (dealt,) = (e for (events,) in steps for e in events if "bases_dealt" in e["event"])
    (culprit,) = (token for token, base in dealt["bases"].items() if base == CRUMBS)
    return Deal(culprit, dealt["time"], dealt["drink"], dealt["bases"])


def solve(client, table):
    """Wins through the API, on the client's turn."""
    deal = deal_of(client.server, table)
    client.command(table, "accuse", suspect=deal.suspect, time=deal.time, drink=deal.drink)


def sentence(suspect, time, drink):
    return f"{NAMES[suspect]} ate the cake at {NAMES[time]} with some {NAMES[drink]}"


def play_turn(client, table):
    """Plays a rival's turn through the API, without ending it. Returns their look, if any."""
    view = client.command(table, "roll")["view"]
    action = next(each for each in view["actions"] if each["type"] in ("look", "move"))
    fields = {field: values[0] for field, values in action["options"].items()}
    return client.command(table, action["type"], **fields)["view"]["play"]["look"]


class Detective:
    def __init__(self, page):
        self.page = page
        self.mansion = page.get_by_role("region", name="The mansion")
        self.sheet = page.get_by_role("region", name="Detective sheet")
        self.dialog = page.get_by_role("dialog")
        self.base = page.locator(".cake-look")
        self.footprints = page.locator(".cake-stop")

    def button(self, name):
        return button(self.page, name)

    def on_board(self, name):
        return self.mansion.get_by_role("button", name=name)

    def press(self, control):
        control.click()

    def roll(self):
        """Returns "look" or "move", whichever the die allows."""
        self.press(self.button("Roll the die"))
        expect(self.on_board(LOOK_OR_MOVE).first).to_be_visible()
        return "move" if self.on_board(MOVE).count() else "look"

    def pick_pawn(self):
        promising = self.on_board("for a new look")
        self.press((promising if promising.count() else self.on_board(MOVE)).first)
        expect(self.footprints.first).to_be_visible()

    def choose(self, wanted=NEW_LOOK):
        """Takes the wanted kind of look if there is one. Returns whether it was a second look."""
        kinds = (self.on_board(name) for name in (wanted, NEW_LOOK, "Just walk", SECOND_LOOK))
        choice = next(kind for kind in kinds if kind.count()).first
        again = bool(SECOND_LOOK.match(choice.get_attribute("aria-label")))
        self.press(choice)
        if again:
            expect(self.dialog).to_contain_text("You already know what is under")
            self.press(self.button("Look again"))
        expect(self.finish).to_be_visible()
        return again

    @property
    def finish(self):
        return self.button("Put it back").or_(self.button("End my turn"))

    @property
    def lifted(self):
        up = self.page.locator(".cake-token.lifted")
        return up.get_attribute("data-token") if up.count() else None

    def use_roll(self):
        """Plays a turn, without ending it. Returns the token that is lifted, if any."""
        if self.roll() == "move":
            self.pick_pawn()
        self.choose()
        return self.lifted

    def end_turn(self):
        self.press(self.finish)
        expect(self.finish).to_be_hidden()

    def expect_ending(self, deal):
        ending = self.page.get_by_role("region", name=f"It was {NAMES[deal.suspect]}!")
        expect(ending).to_contain_text(sentence(*deal.solution))
        shown = NAMES | {CRUMBS: "the crumbs", BLANK: "nothing"}
        self.press(self.button("See the board"))
        bases = self.page.get_by_role("region", name="Under every base")
        for token, base in deal.bases.items():
            expect(bases).to_contain_text(f"{NAMES[token]}: {shown[base]}")

    def marked(self):
        """The names that the sheet has crossed out or ringed."""
        expect(self.sheet).to_be_visible()
        entries = self.sheet.get_by_role("listitem").all_text_contents()
        assert entries, "The sheet is not showing"
        return {entry.split(", ")[0] for entry in entries if ", " in entry}

    def name(self, *parts):
        self.press(self.button("Accuse"))
        for part in parts:
            self.press(self.dialog.get_by_role("radio", name=re.compile(f"^{NAMES[part]}")))
        self.press(self.button("That’s my answer"))

    def accuse(self, *parts):
        self.name(*parts)
        self.press(self.button("Yes, accuse!"))


class KeyboardDetective(Detective):
    """Has no pointer, and reaches each control by Tab, or by an arrow key in a row of pictures."""

    def press(self, control):
        expect(control).to_be_visible()
        way = """control => {
          const here = document.activeElement;
          if (here === control) return "Space";
          if (here.type === "radio" && here.name === control.name) return "ArrowRight";
          const after = here.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING;
          return after ? "Tab" : "Shift+Tab";
        }"""
        for _ in range(40):
            key = control.evaluate(way)
            self.page.keyboard.press(key)
            if key == "Space":
                return
        raise AssertionError(f"The keyboard cannot reach {control}")
