import json
import re
import subprocess
from functools import cache
from uuid import uuid4

import pytest

from config.cli.test import environment_without_site
from games.history import export
from games.history.verify import verify
from games.rules.breadcrumbs.commands import ChoosePhrase, GiveClue
from games.rules.breadcrumbs.deck import Entry
from games.rules.breadcrumbs.packs import packed
from games.rules.table import commands as c
from games.rules.table import events as e
from games.rules.table.roles import SITE
from games.rules.table.state import fold
from games.tables.access.text_filter import Reader, TextFilter
from tests.support.random_play import KITS, random_game
from tests.support.servers import CHECKOUT, CRUMBTABLE
from tests.support.sitting import Sitting, player
from tests.support.stored import NAMED, simulated, steps_of

WITHOUT_TEXT = TextFilter({}, Reader(sheltered=True))


def check(content):
    raw = content if isinstance(content, bytes) else json.dumps(content).encode()
    return verify(export.read(raw))


def complaint(content):
    with pytest.raises(export.BadFile) as refused:
        check(content)
    return str(refused.value)


@cache
def sound(game):
    return export.write(uuid4(), simulated([player(n) for n in range(4)], game), NAMED)


def first(file, name):
    return next(
        (step["version"], event)
        for step in file["steps"]
        for event in step["events"]
        if name in event["event"]
    )


@pytest.mark.parametrize("kit", KITS, ids=lambda kit: kit.name)
def test_random_games_are_sound_with_their_text_and_without(kit):
    for seed in range(6):
        *_, sitting = random_game(kit, seed)
        text_filter = WITHOUT_TEXT if seed % 2 else NAMED
        table = check(export.write(uuid4(), steps_of(sitting), text_filter))
        assert (table.version, table.result) == (sitting.table.version, sitting.table.result)


def test_whatever_the_site_does_to_a_table_is_sound():
    sitting = Sitting("cake", 5, timer_seconds=10).start()
    sitting.do("clock", c.Extend())
    sitting.do(0, c.CallStandIn(1))
    sitting.do(9, c.TakeOver(1, 1))
    sitting.do(0, c.Kick(2))
    sitting.do(SITE, c.ReplaceHost(player(0), frozenset({player(3)})))
    sitting.do(SITE, c.Remove(player(3), "banned"))
    sitting.do(SITE, c.Abandon("stopped"))
    sitting.do(0, c.Rematch())
    assert check(export.write(uuid4(), steps_of(sitting), NAMED)).result.reason == "stopped"


def test_a_game_that_a_player_vanished_from_is_sound():
    sitting = Sitting("cake", 2, visibility="public").start()
    for _ in range(4):
        sitting.run_out_the_clock(absent=(0,))
    sitting.do(SITE, c.Abandon("stopped"))
    assert check(export.write(uuid4(), steps_of(sitting), NAMED)).sitters[0].bot


def test_a_pack_stays_private_and_its_erasure_in_mid_game_is_sound():
    entries = [Entry("", f"secret {n}", ("alias",) * n, ()) for n in range(9)]
    pack = packed(entries, id=str(uuid4()), name="Ours", owner=player(0))
    sitting = Sitting("breadcrumbs", 3, pack=pack).start()
    sitting.do(0, ChoosePhrase(0))
    before = export.read(export.write(uuid4(), steps_of(sitting), NAMED))
    assert sum("secret" in str(text) for step in before.steps for text in step.texts) == 3

    sitting.table = None
    for step in export.steps_of(before, lambda _: None):
        sitting.table = fold(sitting.table, step.events)
    sitting.do(0, GiveClue("Xyzzy"))
    assert check(export.write(uuid4(), steps_of(sitting), NAMED)).result.reason == "pack_erased"


def test_a_changed_roll_is_named():
    file = json.loads(sound("cake"))
    version, roll = first(file, "die_rolled")
    roll["face"] = "white" if roll["face"] == "yellow" else "yellow"
    assert (
        complaint(file) == f"Step {version} has a result that the rules and the seed do not give."
    )


def test_a_move_out_of_turn_is_named():
    file = json.loads(sound("cake"))
    version, _ = first(file, "die_rolled")
    file["steps"][version - 1]["actor"] = player(19)
    assert complaint(file) == f"Step {version} has a move that the rules do not allow there."


@pytest.mark.parametrize(
    ("game", "name", "field", "value"),
    [
        ("breadcrumbs", "round_scored", "points", [9, 0, 0, 0]),
        ("breadcrumbs", "opened", "edition", "klingon-1"),
        ("breadcrumbs", "round_begun", "drawn", [199]),
        ("breadcrumbs", "game_finished", "winners", [0, 1]),
        ("cake", "bases_dealt", "time", "noon"),
        ("cake", "game_started", "seed", "00" * 32),
        ("cake", "looked", "base", "cake"),
        ("cake", "pawn_moved", "path", ["a1", "k9"]),
        ("cake", "turn_ended", "seat", 99),
        ("cake", "opened", "rules_version", 999),
        ("cake", "die_rolled", "event", "cake.eaten/1"),
        ("cake", "die_rolled", "seat", {"a": ["b"]}),
    ],
)
def test_any_other_change_is_named_in_one_plain_sentence(game, name, field, value):
    file = json.loads(sound(game))
    version, event = first(file, name)
    event[field] = value
    assert re.fullmatch(rf"Step {version} [A-Za-z ,]{{10,70}}\.", complaint(file))


@pytest.mark.parametrize(
    "change", [{"at": "noon"}, {"events": []}, {"texts": [7]}, {"actor": None}]
)
def test_a_step_of_the_wrong_shape_is_named(change):
    file = json.loads(sound("cake"))
    file["steps"][6] |= change
    assert complaint(file).startswith("Step 7 is damaged")
    file["steps"][2] = {}
    assert complaint(file).startswith("Step 3 is damaged")


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("format_version", "1"),
        ("table", 7),
        ("names", {"x": "y"}),
        ("steps", {}),
        ("signature", "x"),
        ("signature", {}),
    ],
)
def test_another_field_of_the_wrong_shape_is_named(field, value):
    file = json.loads(sound("cake"))
    assert complaint(file | {field: value}) == f"This file's “{field}” field is missing or damaged."
    del file["names"]
    assert "“names”" in complaint(file)


def test_a_dropped_step_is_named_even_if_the_rest_are_renumbered():
    file = json.loads(sound("cake"))
    version, _ = first(file, "die_rolled")
    last = len(file["steps"])
    assert complaint(file | {"steps": file["steps"][:-1]}).startswith(f"Step {last} is missing")
    del file["steps"][version - 1]
    assert complaint(file).startswith(f"Step {version} is missing")
    for number, step in enumerate(file["steps"], 1):
        step["version"] = number
    assert complaint(file).startswith(f"Step {version} has")


def test_a_seal_that_is_not_the_seeds_is_refused():
    assert "hash" in complaint(json.loads(sound("cake")) | {"seed_hash": "00" * 32})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_again_is_still_sound(encoding):
    pretty = json.dumps(json.loads(sound("cake")), indent=2, sort_keys=True)
    assert check(pretty.replace("\n", "\r\n").encode(encoding)).ended


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not an exported game"),
        (b"\x89PNG\r\n", "not an exported game"),
        (b'{"format": "crumbtable-game", "format_version": 1', "truncated"),
        (b'{"x": ' + b"[" * 100_000, "not an exported game"),
        (b'{"format": "crumbtable-game", "format_version": 2}', "newer Crumbtable"),
        (b" " * (export.MOST_BYTES + 1), "over 16 MB"),
    ],
    ids=["empty", "picture", "cut short", "deep", "newer", "huge"],
)
def test_a_broken_file_gets_a_clear_error(content, cause):
    assert cause in complaint(content)


def test_the_command_needs_no_database_and_exits_1_on_a_fault(tmp_path):
    def run(content):
        (tmp_path / "game.json").write_bytes(content)
        env = environment_without_site() | {"CRUMBTABLE_DATA_DIR": str(tmp_path / "data")}
        command = [*CRUMBTABLE, "verify", tmp_path / "game.json"]
        return subprocess.run(command, env=env, capture_output=True, text=True, check=False)

    good, bad = run(sound("cake")), run(sound("cake").replace(b'"version":7,', b'"version":8,'))
    assert (good.returncode, bad.returncode) == (0, 1)
    assert json.loads(sound("cake"))["seed_hash"] in good.stdout
    assert "Step 7 is missing" in bad.stderr
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    "name", ["cake", "breadcrumbs", "breadcrumbs-de", "breadcrumbs-es", "breadcrumbs-fr"]
)
def test_the_home_pages_samples_are_sound(name):
    table = check((CHECKOUT / f"frontend/public/samples/{name}.json").read_bytes())
    game, _, language = name.partition("-")
    assert (table.game.id, table.status) == (game, "finished")
    assert (table.language or "en") == (language or "en")


def test_a_replaced_player_a_host_passed_over_and_limits_on_the_chat_are_sound():
    sitting = Sitting("cake", 3).start()
    sitting.do(0, c.SetChat("reactions"))
    sitting.do(SITE, c.ReplacePlayer(player(0), player(7)))
    sitting.record([e.StandInSeated(0, "gentle", "left"), e.HostChanged(player(2))])
    sitting.made.append((player(7), sitting.now))
    sitting.do(SITE, c.Abandon("stopped"))
    sitting.do(2, c.SetChat(word_filter=True))
    assert check(export.write(uuid4(), steps_of(sitting), NAMED)).options.word_filter
