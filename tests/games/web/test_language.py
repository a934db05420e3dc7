"""Sentences leave the server in the caller's language, with their values beside them."""

import copy
import json

import msgspec
import pytest
from django.utils import translation

from config.setup import catalogues
from games.players import house_rules
from games.rules.cake import pieces
from games.rules.cake.game import CAKE
from games.rules.refusal import Refusal
from games.rules.text import typed
from games.sentences import counted, sentence
from games.web.bodies import encode
from games.web.language import translated
from tests.support.clients import Browser, Client, order, sign_up
from tests.support.servers import CHECKOUT

PSEUDO = {"Accept-Language": "en-XA"}
POLISH = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Language: pl\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"

msgid "{name} has {count:,} card."
msgid_plural "{name} has {count:,} cards."
msgstr[0] "{name} ma {count:,} kartę."
msgstr[1] "{name} ma {count:,} karty."
msgstr[2] "{name} ma {count:,} kart."
"""  # noqa: E501


@pytest.fixture(scope="module", autouse=True)
def compiled():
    catalogues.build(CHECKOUT)


def accented(english):
    return english.translate(catalogues.ACCENTED)


def cards(count):
    return counted(
        "{name} has {count:,} card.", "{name} has {count:,} cards.", count=count, name="Ada"
    )


def test_a_language_with_three_plural_forms_gets_the_right_one(tmp_path, settings):
    (tmp_path / "games" / "locales").mkdir(parents=True)
    (tmp_path / "games" / "locales" / "pl.po").write_text(POLISH, "utf-8")
    catalogues.build(tmp_path)
    settings.LOCALE_PATHS = [tmp_path / "config" / "translations"]
    with translation.override("pl"):
        assert [translated(cards(count)) for count in (1, 2, 5, 12, 22, 12345)] == [
            "Ada ma 1 kartę.",
            "Ada ma 2 karty.",
            "Ada ma 5 kart.",
            "Ada ma 12 kart.",
            "Ada ma 22 karty.",
            "Ada ma 12\u00a0345 kart.",
        ]
        assert translated(sentence("This has no translation.")) == "This has no translation."


def test_english_has_a_singular_and_a_plural():
    english = ["Ada has 0 cards.", "Ada has 1 card.", "Ada has 12,345 cards."]
    assert [cards(count) for count in (0, 1, 12345)] == english
    assert [translated(cards(count)) for count in (0, 1, 12345)] == english


def test_a_sentence_cannot_be_encoded_without_being_translated():
    with pytest.raises(TypeError):
        msgspec.json.encode(cards(1))


def test_a_copy_of_a_sentence_keeps_its_values():
    assert copy.deepcopy(cards(2)).params == {"count": 2, "name": "Ada"}


def test_a_kind_of_text_that_a_game_makes_up_is_refused_under_its_own_name():
    with pytest.raises(Refusal, match=r"^A riddle can be 3 characters long; this is 4\.$"):
        typed("four", author="ada", what="riddle", limit=3)


@pytest.mark.parametrize(
    ("language", "detail"),
    [
        ("en-XA", f"{accented('This game needs at least')} 2 {accented('players.')}"),
        ("tlh, en-XA;q=0.5", f"{accented('This game needs at least')} 2 {accented('players.')}"),
        ("en-GB", "This game needs at least 2 players."),
        ("tlh", "This game needs at least 2 players."),
        ("", "This game needs at least 2 players."),
    ],
)
def test_a_refusal_follows_accept_language_over_rest_and_the_socket(server, language, detail):
    [host], headers = sign_up(server, 1), {"Accept-Language": language}
    table = host.host("cake")
    path = f"tables/{table['id']}/commands"
    problem = host.request("POST", path, json=order("start"), headers=headers).json()
    with host.socket(table, headers=headers) as socket:
        frame = socket.command("start")
    assert frame["type"] == "refused"
    for answer in (problem, frame):
        told = answer["code"], answer["detail"], answer["params"]
        assert told == ("too_few_players", detail, {"count": 2})


def test_a_closing_frame_follows_accept_language(server):
    table = sign_up(server, 1)[0].host("cake")
    with Client(server, "no-such-token").socket(table, headers=PSEUDO) as socket:
        frame = socket.next("closing")
    assert (frame["detail"], frame["params"]) == (accented("This API token is not valid."), {})


def test_an_error_from_outside_the_api_follows_accept_language(server):
    problem = Client(server).request("GET", "nothing", headers=PSEUDO).json()
    assert problem["detail"] == accented("There is nothing at this address.")


@pytest.mark.parametrize(
    "sent",
    [
        {"json": {"name": "Mine", "phrases": [{"text": t} for t in ("Kite", "Moon", "{x}" * 40)]}},
        {"files": {"file": ("list.txt", "Kite\nMoon\n" + "{x}" * 40)}},
    ],
    ids=["JSON", "file"],
)
def test_a_problem_with_a_pack_gives_its_row_and_leaves_the_players_text_alone(server, sent):
    problem = sign_up(server, 1)[0].request("POST", "packs", headers=PSEUDO, **sent).json()
    assert (problem["code"], problem["params"]["row"]) == ("too_long", 3)
    assert problem["detail"].startswith(f"{accented('Row')} 3, “{{x}}{{x}}")
    assert problem["detail"].endswith(f"{accented('characters long; this is')} 120.")


@pytest.mark.parametrize("path", ["packs", "packs/preview"])
def test_a_packs_warnings_follow_accept_language(server, path):
    files = {"file": ("list.txt", "Kite\nMoon\nPear\n???")}
    pack = sign_up(server, 1)[0].request("POST", path, headers=PSEUDO, files=files).json()
    assert pack["warnings"] == [accented("Row 4: “???” has no words, and was left out.")]


def test_a_bad_name_is_explained_in_the_callers_language_by_our_routes_and_by_allauths(server):
    name, detail = "x" * 25, accented("A name can be 24 characters long at most.")
    problem = Browser(server).request("POST", "guests", json={"name": name}, headers=PSEUDO).json()
    told = problem["code"], problem["detail"], problem["params"]
    assert told == ("name_too_long", detail, {"count": 24})

    url, fields = (
        f"{server.url}/auth/browser/v1/auth/signup",
        {"username": name, "password": "a long loaf"},
    )
    [error] = Browser(server).request("POST", url, json=fields, headers=PSEUDO).json()["errors"]
    assert (error["code"], error["message"]) == ("name_too_long", detail)


def test_the_usual_house_rules_are_translated_and_a_sites_own_are_not():
    with translation.override("en-xa"):
        shown = json.loads(encode(house_rules.listed("No spam or advertising\r\n\r\n Be kind ")))
    assert shown == [accented("No spam or advertising"), "Be kind"]


def test_the_names_in_a_game_follow_accept_language(server):
    def names(headers):
        cake = Client(server).request("GET", "games/cake", headers=headers).json()
        kinds = ("suspects", "furniture", "times", "drinks", "rooms", "halls")
        return [cake["name"], *(each["name"] for kind in kinds for each in cake[kind])]

    english = names({})
    assert {"The Missing Cake", "Music Room", "Gallery"} < set(english)
    assert names(PSEUDO) == [accented(name) for name in english]


@pytest.mark.parametrize("edited", ["Chef {Pepper}", "Mrs. White", "Study"])
def test_a_name_that_a_host_has_edited_is_shown_as_written(monkeypatch, edited):
    monkeypatch.setitem(pieces.names(), "mustard", edited)
    with translation.override("en-xa"):
        suspects = {s["id"]: s["name"] for s in json.loads(encode(CAKE.facts()))["suspects"]}
    assert (suspects["mustard"], suspects["white"]) == (edited, accented("Mrs. White"))
