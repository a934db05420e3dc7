from collections import Counter

import pytest
from rapidfuzz import process
from rapidfuzz.distance import OSA

from games.rules.breadcrumbs.breadboard import SLOTS
from games.rules.breadcrumbs.deck import DECKS, STANDARD, cards
from games.rules.breadcrumbs.matcher import gives_away, matches
from games.rules.breadcrumbs.words.forms import key, readings
from games.rules.breadcrumbs.words.languages import language_of
from games.rules.breadcrumbs.words.scripts import words
from games.rules.contract import Limits


class Deck:
    def __init__(self, edition):
        self.edition, self.language = edition, DECKS[edition].language
        self.cards = cards(edition)
        self.entries = [entry for card in self.cards for entry in card]
        self.answers = [
            (each, text) for each in self.entries for text in (each.text, *each.aliases)
        ]


@pytest.fixture(params=DECKS, scope="module")
def deck(request):
    return Deck(request.param)


def test_each_card_has_three_kinds_of_phrase(deck):
    assert len(deck.cards) == (200 if deck.edition == STANDARD else 104)
    assert [card for card in deck.cards if len({entry.kind for entry in card}) != 3] == []
    kinds = {entry.kind for entry in deck.entries}
    assert kinds <= {"thing", "place", "activity", "character", "saying"}


def test_every_phrase_has_five_clues_and_no_clue_is_used_twice(deck):
    assert {len(entry.clues) for entry in deck.entries} == {SLOTS}
    language = language_of(deck.language)
    uses = Counter(words(clue, language) for entry in deck.entries for clue in entry.clues)
    assert [clue for clue, count in uses.items() if count > 1] == []


def test_every_answer_and_clue_could_be_typed(deck):
    assert all(0 < len(answer) <= Limits().guess_length for _, answer in deck.answers)
    clues = [clue for entry in deck.entries for clue in entry.clues]
    assert all(0 < len(clue) <= Limits().clue_length for clue in clues)
    assert all(matches(answer, [answer], deck.language) for _, answer in deck.answers)


def test_no_clue_contains_its_phrase_or_an_alias(deck):
    said = [
        (answer, clue)
        for entry, answer in deck.answers
        for clue in entry.clues
        if gives_away(clue, answer, deck.language)
    ]
    assert said == []


def test_no_answer_to_one_phrase_is_right_for_another(deck):
    """A right guess differs by a typo and plurals at most, so only near spellings are compared."""
    language = language_of(deck.language)
    owners = [
        (entry, answer, key("".join(reading), language))
        for entry, answer in deck.answers
        for reading in readings(answer, language)
    ]
    forms = [form for *_, form in owners]
    near = {
        (guess, owners[index][1])
        for entry, guess, form in owners
        for *_, index in process.extract(
            form, forms, scorer=OSA.distance, score_cutoff=3, limit=None
        )
        if owners[index][0] is not entry
    }
    assert near
    assert sorted(pair for pair in near if matches(pair[0], [pair[1]], deck.language)) == []


def test_no_phrase_of_the_standard_deck_needs_its_inner_articles():
    inner = {"a", "an", "the", "your"}
    shortened = {
        " ".join(word for word in entry.text.split() if word not in inner): entry.text
        for entry in Deck(STANDARD).entries
        if inner.intersection(entry.text.split()[1:])
    }
    assert len(shortened) >= 69
    assert [
        guess for guess, phrase in shortened.items() if not matches(guess, [phrase], "en")
    ] == []
