"""A table is played, listed and matched in the language of its deck or pack."""

import pytest

from games.rules.breadcrumbs.deck import cards
from tests.support.clients import seated, sign_up, started


def played_in(table):
    return table["view"]["edition"], table["view"]["language"]


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ({}, ("standard-1", "en")),
        ({"language": "es-MX"}, ("spanish-1", "es")),
        ({"language": "it"}, ("standard-1", "en")),
        ({"language": "de", "options": {"deck": "young-1"}}, ("young-1", "en")),
    ],
)
def test_a_new_table_gets_the_deck_that_it_names_or_that_of_its_language(server, asked, expected):
    [ada] = sign_up(server, 1)
    body = {"game": "breadcrumbs", "visibility": "private", **asked}
    table = ada.request("POST", "tables", json=body, headers={"Accept-Language": "fr"}).json()
    assert played_in(table) == expected


@pytest.mark.parametrize("options", [{"deck": "../x"}, {"points_to_win": 0}, {"points_to_win": 51}])
def test_an_unknown_deck_or_a_score_out_of_range_is_refused_by_name(server, options):
    [ada] = sign_up(server, 1)
    body = {"game": "breadcrumbs", "visibility": "private", "options": options}
    answer = ada.request("POST", "tables", json=body)
    assert answer.is_client_error
    assert next(iter(options)) in answer.json()["detail"]


def test_cards_come_from_the_deck_chosen_last_and_a_rematch_keeps_it(server):
    people = sign_up(server, 3)
    table = seated(people)
    people[0].command(table, "set_options", options={"deck": "german-1"})
    card = people[0].command(table, "start", first=0)["view"]["play"]["card"]
    assert card in [[entry.text for entry in each] for each in cards("german-1")]
    for who in reversed(people):
        who.command(table, "leave")
    again = people[0].command(table, "rematch")["view"]["rematch"]
    assert played_in(people[0].table({"id": again})) == ("german-1", "de")


def test_a_guess_is_judged_in_the_language_of_the_pack(server):
    people = sign_up(server, 4)
    phrases = [{"text": f"Kirche ({number})"} for number in range(3)]
    pack = people[0].post("packs", name="Orte", language="de", phrases=phrases)
    table = started(people, mode="shout", pack=pack["id"])
    people[0].command(table, "choose_phrase", index=0)
    people[0].command(table, "give_clue", text="Glocken")
    scores = [
        sum(who.command(table, "guess", text=text)["view"]["play"]["scores"])
        for who, text in zip(people[1:], ("Kirsche", "die Kirchen"), strict=False)
    ]
    assert scores == [0, 1]


def test_a_game_to_another_score_is_not_rated(server):
    rated = [
        started(sign_up(server, 3), visibility="public", points_to_win=points)["view"]["rated"]
        for points in (None, 10, 5)
    ]
    assert rated == [True, True, False]


def test_the_lobby_lists_one_language_and_the_games_without_words(server):
    [ada] = sign_up(server, 1)

    def listed(language):
        found = ada.get("tables", player=ada.id, language=language)["results"]
        return [table["id"] for table in found]

    cake, words = ada.host("cake")["id"], ada.host(deck="french-1")
    assert (listed("fr-CA"), listed("en")) == ([words["id"], cake], [cake])
    phrases = [{"text": text} for text in ("chá", "pão", "mel")]
    pack = ada.post("packs", name="Lanche", language="pt-BR", phrases=phrases)
    ada.command(words, "set_options", options={"deck": "french-1", "pack": pack["id"]})
    assert (listed("fr"), listed("pt")) == ([cake], [words["id"], cake])
    ada.command(words, "set_options", options={"deck": "hard-1", "pack": None})
    assert (listed("pt"), listed("en")) == ([cake], [words["id"], cake])


def test_quick_match_seats_people_with_those_of_their_language(database, start_server):
    people = iter(sign_up(start_server(database), 7))

    def match(browser, game="breadcrumbs", **asked):
        body, headers = {"game": game, **asked}, {"Accept-Language": browser}
        return next(people).request("POST", "quick-match", json=body, headers=headers).json()

    spanish, english = match("es-AR"), match("en")
    assert [table["view"]["language"] for table in (spanish, english)] == ["es", "en"]
    assert match("es")["id"] == match("de", language="es")["id"] == spanish["id"]
    assert match("en", language="it")["id"] == english["id"]
    assert match("fr", "cake")["id"] == match("de", "cake")["id"]
