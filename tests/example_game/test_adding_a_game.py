"""A game that is only registered gets all that the site offers, and all of its protections."""

import subprocess
import sys

import pytest

from tests.conftest import new_database
from tests.games.moderation.api_calls import lines, make_child, sanction
from tests.support.clients import Client, sign_up, started
from tests.support.servers import CHECKOUT, Server

REGISTER = "tests.example_game.register"
WITH_THE_GAME = (
    sys.executable,
    "-c",
    f"import {REGISTER}; from config.command import main; main()",
)


@pytest.fixture(scope="module")
def site(cluster):
    with new_database(cluster) as url:
        site = Server(url, command=WITH_THE_GAME)
        try:
            yield site.start()
        finally:
            site.stop()


def mover_at(table, players):
    return players[players[0].table(table)["view"]["waiting"][0]]


def test_it_passes_the_contract_suite():
    suite = ["-p", REGISTER, "tests/games/rules", "-k", "coin", "-q"]
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", *suite]
    done = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def test_it_is_described_played_against_a_bot_replayed_exported_and_recorded(site, tmp_path):
    [player] = sign_up(site, 1)
    assert player.get("games/coin")["cups"] == 12
    assert {"Lift", "CoinView"} <= player.get("schema")["components"]["schemas"].keys()

    table = player.host("coin", "public", fast_bots=True)
    with player.socket(table) as socket:
        socket.command("add_bot")
        version = socket.command("start")["version"]
        while True:
            socket.reach(version)
            view = socket.until(lambda u: u["view"]["result"] or u["view"]["waiting"] == [0])[
                "view"
            ]
            if view["result"]:
                break
            assert view["play"]["coin"] is None
            cup = view["play"]["cups_left"][0]
            version = socket.command("lift", cup=cup, remark="Mine")["version"]

    path, remarks = f"tables/{table['id']}", view["play"]["remarks"]
    assert Client(site).replay(table)[-1]["view"]["play"] == view["play"]
    assert player.get(f"{path}/insight") == {"game": "coin", "cups_lifted": len(remarks)}
    assert [listed["id"] for listed in player.get("tables", game="coin")["results"]] == [
        table["id"]
    ]
    assert [record["game"] for record in player.get(f"players/{player.id}")["records"]] == ["coin"]
    (tmp_path / "game.json").write_bytes(player.request("GET", f"{path}/export").content)
    site.run("verify", tmp_path / "game.json")


def test_the_word_filter_reads_its_typed_field(site):
    players = sign_up(site, 2)
    table = started(players, "coin", "public")
    refusal = mover_at(table, players).refusal(table, "lift", cup=0, remark="Oh fuck")
    assert refusal == (400, "bad_language")


def test_a_child_cannot_sit_with_strangers_or_read_what_they_type(site):
    players, child = sign_up(site, 2), make_child(*sign_up(site, 1))
    assert child.refusal(players[0].host("coin", "public"), "join") == (403, "child_mode")
    table = started(players, "coin", "public")
    mover_at(table, players).command(table, "lift", cup=0, remark="Hello")
    assert players[0].table(table)["view"]["play"]["remarks"] == ["Hello"]
    assert child.table(table)["view"]["play"]["remarks"] == [None]


def test_moderators_can_read_its_typed_field_and_a_mute_stops_it(site):
    players, [mod] = sign_up(site, 2), sign_up(site, 1, role="moderator")
    table = started(players, "coin", "public")
    mover = mover_at(table, players)
    mover.command(table, "lift", cup=0, remark="Something rude")
    assert [line["text"] for line in lines(mod, table)] == ["Something rude"]
    sanction(mod, mover, "mute")
    assert mover.refusal(table, "lift", cup=1, remark="More") == (403, "muted")
    assert mover.refusal(mod.host("coin", "public"), "join") == (403, "muted")
