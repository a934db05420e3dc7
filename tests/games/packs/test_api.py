import uuid
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from games.packs import snapshots, store
from games.packs.models import Pack
from games.packs.phrases import PackPhrase
from games.players.models import Player
from games.rules.registry import PACK_RULES
from tests.games.packs.sample_files import edited, form, saved, texts_of, understood, workbook
from tests.support.clients import Client, sign_up, started

MB = 2**20
THREE = ["Kite", "Moon", "Pear"]


@pytest.fixture
def owner(server):
    return sign_up(server, 1)[0]


def test_a_file_becomes_a_pack_that_can_be_listed_replaced_and_deleted(owner):
    content = "phrase,aliases,clue\nKite,,Wind\nMoon,Luna,Tides\nPear,,Fruit\nKITE,,"
    response = owner.request("POST", "packs", **form(content, "list.csv", name=" Games  night "))
    pack = response.json()
    assert (response.status_code, pack["name"], pack["suits_bots"]) == (201, "Games night", True)
    assert pack["phrases"][1] == {"text": "Moon", "aliases": ["Luna"], "clues": ["Tides"]}
    assert len(pack["warnings"]) == 1
    path = f"packs/{pack['id']}"
    assert owner.get(path) == pack | {"warnings": []}

    other = owner.post("packs", **edited(THREE, "Other"))
    owner.request("PUT", path, json=edited([*THREE, "1. Fig"], "Renamed")).raise_for_status()
    assert texts_of(owner.get(path)) == [*THREE, "1. Fig"]
    listed = [(p["name"], p["size"], p["suits_bots"]) for p in owner.get("packs")["results"]]
    assert listed == [("Renamed", 4, False), ("Other", 3, False)]

    assert owner.request("DELETE", path).status_code == 204
    assert owner.problem("GET", path) == (404, "not_found")
    assert [p["id"] for p in owner.get("packs")["results"]] == [other["id"]]


def test_a_preview_saves_nothing(owner):
    preview = owner.request("POST", "packs/preview", **form("Kite, Moon, Pear")).json()
    assert texts_of(preview) == THREE
    assert owner.get("packs") == {"results": [], "next": None}


def test_a_preview_shows_columns_that_could_mean_two_things_and_takes_the_choice(owner):
    def previewed(**fields):
        return owner.request("POST", "packs/preview", **form(content, **fields)).json()

    content = "Kite,Drachen,Wind\nMoon,Mond,Tides\nPear,Birne,Fruit\nFig,Feige,Leaf"
    assert previewed()["code"] == "ambiguous"
    asked = previewed(explain="true")
    assert (asked["problem"]["code"], asked["phrases"]) == ("ambiguous", [])
    assert (asked["separator"], asked["header"]) == ("comma", False)
    assert asked["columns"][1] == {
        "index": 1,
        "role": "clue",
        "title": None,
        "cells": ["Drachen", "Mond", "Birne"],
    }

    choice = {"columns": "alias,phrase,clue", "header": "true", "language": "de"}
    told, pack = previewed(**choice), owner.request("POST", "packs", **form(content, **choice))
    assert told["phrases"][0] == {"text": "Mond", "aliases": ["Moon"], "clues": ["Tides"]}
    assert (told["problem"], told["columns"][0]["title"]) == (None, "Kite")
    assert (pack.json()["phrases"], pack.json()["language"]) == (told["phrases"], "de")


def test_a_pack_has_any_language_and_keeps_it_until_it_is_given_another(owner):
    assert owner.post("packs", **edited(THREE))["language"] == "en"
    pack = owner.post("packs", **edited(THREE, language="ZH-hant-tw"))
    path = f"packs/{pack['id']}"
    for request, language in [
        ({"json": edited(THREE, "Renamed")}, "zh-Hant-TW"),
        (form("a,b,c"), "zh-Hant-TW"),
        (form("a,b,c", language="tlh-x-ab"), "tlh-x-ab"),
        ({"json": edited(THREE, language="es-419")}, "es-419"),
    ]:
        assert owner.request("PUT", path, **request).json()["language"] == language
    assert [each["language"] for each in owner.get("packs")["results"]] == ["es-419", "en"]


def test_the_language_goes_to_the_rules_and_into_a_tables_copy(db, monkeypatch):
    asked = []
    spy = replace(PACK_RULES, gives_away=lambda *arguments: asked.append(arguments))
    monkeypatch.setattr("games.packs.phrases.PACK_RULES", spy)
    understood("Hund\tbellt\nKatze\tmiaut\nKuh\tmuht", language="de")
    assert asked[0] == ("bellt", "Hund", "de")

    player, phrases = Player.objects.create(name="Ada"), [PackPhrase(t, [], []) for t in THREE]
    pack = store.add(owner=player, id=None, name="Mine", phrases=phrases, language="de")
    assert snapshots.for_host(pack.pk, player).language == "de"


def test_a_save_that_names_an_old_version_is_refused(owner):
    pack = owner.post("packs", **edited(THREE))
    path, newer = f"packs/{pack['id']}", edited([*THREE, "Fig"], version=pack["version"])
    first, retry = (owner.request("PUT", path, json=newer).json() for _ in range(2))
    assert first["version"] == retry["version"] == pack["version"] + 1
    for stale in ({"json": edited(THREE, version=pack["version"])}, form("a,b,c", version="1")):
        assert owner.problem("PUT", path, **stale) == (409, "pack_changed")
    assert texts_of(owner.get(path)) == [*THREE, "Fig"]
    assert texts_of(owner.request("PUT", path, json=edited(THREE)).json()) == THREE


def test_only_its_owner_can_see_change_or_play_a_pack(server, owner):
    (stranger,) = sign_up(server, 1)
    pack = owner.post("packs", **edited(THREE))
    path = f"packs/{pack['id']}"
    for method in ("GET", "PUT", "DELETE"):
        assert stranger.problem(method, path, json=edited(THREE, "Theirs")) == (404, "not_found")
        assert Client(server).problem(method, path) == (401, "not_logged_in")
    table = {"game": "breadcrumbs", "options": {"pack": pack["id"]}}
    assert stranger.problem("POST", "tables", json=table) == (404, "not_found")
    assert Client(server).problem("POST", "packs/preview", **form("a,b,c"))[0] == 401
    assert stranger.get("packs")["results"] == []
    assert owner.get(path) == pack


def test_a_retry_gives_the_same_pack_and_an_id_reaches_nobody_elses(server, owner):
    upload = form("Kite, Moon, Pear", "Sky.txt", id=str(uuid.uuid4()))
    with ThreadPoolExecutor(4) as pool:
        packs = list(pool.map(lambda _: owner.request("POST", "packs", **upload).json(), range(4)))
    assert packs == [packs[0]] * 4
    assert [pack["name"] for pack in owner.get("packs")["results"]] == ["Sky"]
    theirs = sign_up(server, 1)[0].request("POST", "packs", **upload).json()
    assert theirs["id"] != packs[0]["id"]


def test_a_full_pack_is_taken_as_a_spreadsheet_and_again_as_json(owner):
    rows = [[f"Фраза {n}", *(f"Подсказка {k} к {n}" for k in range(5))] for n in range(5000)]
    book = saved(workbook([["phrase", *(f"clue {k}" for k in range(5))], *rows]))
    pack = owner.request("POST", "packs", **form(book, "full.xlsx")).raise_for_status().json()
    assert (pack["size"], pack["warnings"]) == (5000, [])
    again = owner.post("packs", name="Again", phrases=pack["phrases"])
    assert again["phrases"] == pack["phrases"]


def test_each_limit_is_exact_and_is_named(owner):
    def refused(**request):
        problem = owner.request("POST", "packs", **request).json()
        return problem["status"], problem["code"], problem["detail"]

    longest = {"text": "x" * 100, "clues": ["y" * 500]}
    assert owner.post("packs", name="Mine", phrases=[*edited(THREE)["phrases"], longest])
    assert owner.request("POST", "packs", **form("a,b,c".ljust(MB))).status_code == 201

    many = "\n".join(f"Thing {n}" for n in range(5001))
    wordy = [{"text": f"Thing {n}", "clues": ["y" * 500]} for n in range(2100)]
    for request, status, code, told in [
        (form(many), 400, "too_many_phrases", "Row 5001"),
        (form("a\n" * (MB // 2)), 400, "too_many_phrases", "5,000 phrases"),
        (form("a,b,c".ljust(MB + 1)), 413, "too_large", "1 MB"),
        (form("a" * 20 * MB), 413, "too_large", "1 MB"),
        ({"json": {"name": "Mine", "phrases": wordy}}, 413, "too_large", "1 MB"),
        ({"json": edited([*THREE, "x" * 101])}, 400, "too_long", "Row 4"),
        ({"json": edited(THREE, "x" * 101)}, 400, "too_long", "name"),
        ({"json": edited(THREE, " ")}, 400, "blank", "name"),
        ({"json": edited(THREE, "a\0")}, 400, "bad_text", "U+0000"),
        ({"json": edited(THREE[:2])}, 400, "too_few_phrases", "at least 3"),
        ({"content": b'{"name": "\\ud800", "phrases": []}'}, 400, "malformed", "JSON"),
        ({"content": b"[" * 100_000}, 400, "malformed", "object"),
        ({"files": {"name": (None, "Mine")}}, 400, "malformed", "file"),
        (form("a,b,c", id="7"), 400, "malformed", "UUID"),
        (form("a,b,c", language="en-" + "abcdefgh-" * 4), 400, "malformed", "35 characters"),
        (form("a,b,c", separator="-" * 11), 400, "malformed", "separator"),
        (form("a,b,c", columns="phrase,answer"), 400, "malformed", "columns"),
        (form("a,b,c", columns="phrase" + ",clue" * 64), 400, "malformed", "64"),
        *(
            ({"json": edited(THREE, language=tag)}, 400, "malformed", "pt-BR")
            for tag in ("", "English", "en_GB", "en\n", "x", "<b>")
        ),
    ]:
        *outcome, detail = refused(**request)
        assert outcome == [status, code], detail
        assert told in detail


def test_a_player_keeps_only_so_many_packs(database, start_server):
    (owner,) = sign_up(start_server(database, CRUMBTABLE_PACKS_PER_PLAYER=2), 1)
    with ThreadPoolExecutor(5) as pool:
        sent = pool.map(lambda _: owner.request("POST", "packs", json=edited(THREE)), range(5))
    assert sorted(response.status_code for response in sent) == [201, 201, 409, 409, 409]


def test_editing_or_deleting_a_pack_changes_no_game_that_used_it(server):
    players = sign_up(server, 3)
    host = players[0]
    pack = host.post("packs", **edited(THREE))
    playing = started(players, pack=pack["id"])
    waiting = host.host(pack=pack["id"])
    assert sorted(playing["view"]["play"]["card"]) == THREE
    replayed = host.replay(playing, "seat:0")

    path = f"packs/{pack['id']}"
    host.request("PUT", path, json=edited(["Fig", "Sun", "Owl"], "New")).raise_for_status()
    assert host.replay(playing, "seat:0") == replayed
    assert sorted(started(players, pack=pack["id"])["view"]["play"]["card"]) == [
        "Fig",
        "Owl",
        "Sun",
    ]

    host.request("DELETE", path).raise_for_status()
    assert host.replay(playing, "seat:0") == replayed
    for player in players[1:]:
        player.join(waiting)
    assert sorted(host.command(waiting, "start", first=0)["view"]["play"]["card"]) == THREE


def test_a_pack_is_deleted_with_its_owner(db):
    player = Player.objects.create(name="Ada")
    store.add(owner=player, id=None, name="Mine", phrases=[PackPhrase(t, [], []) for t in THREE])
    assert Pack.objects.count() == 1
    player.delete()
    assert Pack.objects.count() == 0


def test_the_schema_offers_both_kinds_of_body(server):
    bodies = Client(server).get("schema")["paths"]["/api/v1/packs"]["post"]["requestBody"][
        "content"
    ]
    assert set(bodies) == {"application/json", "multipart/form-data"}
    assert set(bodies["multipart/form-data"]["schema"]["properties"]) == {
        *("file", "name", "id", "language", "separator", "header", "columns")
    }
