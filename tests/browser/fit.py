"""Checks that what a player needs is in the window and uncovered, with nothing scrolled.

Playwright scrolls to whatever it clicks, so other tests cannot notice that something is out of
sight. These games are played through the API instead, while the pages only look on.
"""

import uuid
from pathlib import Path

from tests.browser.audit import screenshot
from tests.browser.driving import opened_as
from tests.support.clients import sign_up

OUT_OF_SIGHT = (Path(__file__).parent / "fit.js").read_text(encoding="utf-8").rstrip(";\n")
HANDS = [(375, 667), (390, 720), (820, 1100), (1366, 650)]
TVS = [(1280, 720), (1920, 1080)]
# A translation is checked only at these, which halves its time.
TIGHTEST = {(375, 667), (1366, 650), (1280, 720)}

NOTE_VERSION = """
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener("message", ({ data }) => {
      const frame = JSON.parse(data);
      if (frame.type === "update") window.tableVersion = frame.version;
    });
  }
};
"""


def long_named(server, count):
    """Players whose names are as long as a name may be."""
    people = sign_up(server, count)
    for client in people:
        client.name = f"Wholemeal Muffin {uuid.uuid4().int % 10**7:07}"
        client.request("PATCH", "me", json={"name": client.name}).raise_for_status()
    return people


def out_of_sight(page, **needs):
    return page.evaluate(OUT_OF_SIGHT, needs)


def reach(page, version):
    page.wait_for_function("(version) => window.tableVersion >= version", arg=version)


class Screens:
    """Some players' pages and a TV, all at one table. `needed` lists the texts due in a view."""

    def __init__(self, open_page, name, table, people, seats, needed=lambda view: []):
        self.name, self.table, self.people, self.needed = name, table, people, needed
        self.hands = {seat: self._open(open_page, people[seat], "tables", "id") for seat in seats}
        self.tv = self._open(open_page, people[0], "tv", "code")
        self.faults = {}

    def _open(self, open_page, client, route, key):
        page = open_page(reduced_motion="reduce")
        page.add_init_script(NOTE_VERSION)
        return opened_as(page, client, path=f"/{route}/{self.table[key]}")

    def move(self, seat, type, /, **fields):
        """Makes a move and checks every screen. Returns the mover's view."""
        view = self.people[seat].command(self.table, type, **fields)["view"]
        self.check(type)
        return view

    def check(self, step):
        for seat, page in self.hands.items():
            seen = self.people[seat].table(self.table)
            must_act = seat in seen["view"]["waiting"]
            self._check(page, HANDS, f"{step}-seat{seat}", seen, mustAct=must_act)
        seen = self.people[0].get(f"tables/{self.table['id']}", **{"as": "public"})
        self._check(self.tv, TVS, f"{step}-tv", seen, tv=True)

    def _check(self, page, sizes, label, seen, **needs):
        reach(page, seen["version"])
        language = page.locator("html").get_attribute("lang")
        for width, height in (size for size in sizes if language == "en" or size in TIGHTEST):
            page.set_viewport_size({"width": width, "height": height})
            where = f"{self.name}-{language}-{seen['version']:03}-{label}-{width}"
            for fault in out_of_sight(page, texts=self.needed(seen["view"]), **needs):
                self.faults.setdefault(f"{width}x{height}: {fault}", where)
            screenshot(page, where)

    def assert_all_in_sight(self):
        assert not self.faults, "\n".join(f"{at}: {fault}" for fault, at in self.faults.items())
