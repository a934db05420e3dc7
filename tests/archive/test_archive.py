"""Games as earlier releases stored them. If one of these fails, mend the code, never the file."""

import gzip
import json
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from random import Random

import pytest

from events.codec import Codec
from games.history import export
from games.history.verify import verify
from games.rules import registry
from games.rules.breadcrumbs import breadboard, deck, draw_pile
from games.rules.breadcrumbs.solo import decide as solo
from games.rules.cake.events import EVENTS as CAKE_EVENTS
from games.rules.chance import Chance
from games.rules.table.events import EVENTS as TABLE_EVENTS
from games.rules.text import Text
from games.tables.storage import CODEC
from tests.archive.perspectives import replays_by_perspective
from tests.support.random_play import KITS, MOST_STEPS, random_move
from tests.support.sitting import Sitting

FOLDER = Path(__file__).parent


def each(pattern):
    return pytest.mark.parametrize("file", sorted(FOLDER.glob(pattern)), ids=lambda file: file.name)


def load(file):
    return json.loads(gzip.decompress(file.read_bytes()))


def read(rows, codec=CODEC):
    def columns(row):
        texts = {str(text["slot"]): text["body"] for text in row["texts"]}
        names = (row["stream"], row["version"], row["actor"], row["command_id"])
        return 0, *names, datetime.fromisoformat(row["at"]), json.dumps(row["events"]), texts

    return [codec.step(columns(row)) for row in rows]


def without_additions(now, then):
    """`now`, without the fields and offered actions that have been added since `then`."""
    if isinstance(now, dict) and isinstance(then, dict):
        if "actions" in then:
            now = now | {"actions": [a for a in then["actions"] if a in now["actions"]]}
        return {key: without_additions(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_additions, now, then))
    return now


def assert_seen_as_before(kept, codec=CODEC):
    replays = replays_by_perspective(read(kept["rows"], codec))
    assert without_additions(replays, kept["seen"]) == kept["seen"]


def test_every_way_to_play_is_archived_in_its_latest_version():
    for kit in KITS:
        stem = f"{kit.name.replace(' ', '-')}-rules{registry.GAMES[kit.game].version}"
        for kind in ("finished", "playing", f"export{export.FORMAT_VERSION}"):
            assert (FOLDER / f"{stem}.{kind}.json.gz").exists(), "See tests/archive/add_games.py"


@each("*.[fp]*.json.gz")
def test_replays_stay_the_same_when_chance_deck_matcher_and_scoring_change(file, monkeypatch):
    cards = deck.cards
    monkeypatch.setattr(draw_pile, "cards", lambda edition: cards(edition)[::-1])
    monkeypatch.setattr(Chance, "below", lambda *_: 0)
    monkeypatch.setattr(breadboard, "matches", lambda *_: True)
    monkeypatch.setattr(solo, "score", None)
    assert_seen_as_before(load(file))


@each("*.export*.json.gz")
def test_an_old_export_still_verifies(file):
    assert verify(export.read(gzip.decompress(file.read_bytes()))).status == "finished"


@each("*.playing.json.gz")
def test_a_game_in_mid_play_ends_under_the_rules_that_it_began_with(file, monkeypatch):
    kept = load(file)
    kit = next(kit for kit in KITS if kit.name == kept["kit"])
    sitting, rng, steps = Sitting(kit.game, 1), Random(0), read(kept["rows"])
    newer = replace(registry.GAMES[kit.game], version=999, rules=None)
    monkeypatch.setitem(registry.GAMES, kit.game, newer)
    monkeypatch.setitem(registry.VERSIONS, (kit.game, 999), newer)

    sitting.table, sitting.steps, sitting.now = None, [], steps[-1].at
    for step in steps:
        sitting.record(step.events)
    assert sitting.table.status == "playing"
    while not sitting.table.ended and len(sitting.steps) < MOST_STEPS:
        sitting.wait(3)
        if move := random_move(kit, sitting, rng):
            sitting.do(*move)
    assert sitting.table.ended


def test_an_event_in_an_older_shape_is_upcast_as_it_is_read():
    kept = load(FOLDER / "cake-rules1.finished.json.gz")
    rolls = [e for row in kept["rows"] for e in row["events"] if e["event"] == "cake.die_rolled/1"]
    for roll in rolls:
        roll.update(event="cake.die_rolled/0", pips=roll.pop("face"))

    def renamed(old):
        return {"event": "cake.die_rolled/1", "seat": old["seat"], "face": old["pips"]}

    assert rolls
    codec = Codec([*TABLE_EVENTS, *CAKE_EVENTS], Text, {"cake.die_rolled/0": renamed})
    assert_seen_as_before(kept, codec)
