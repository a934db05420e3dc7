from collections import Counter

from rapidfuzz import process
from rapidfuzz.distance import OSA

from games.rules.breadcrumbs.breadboard import SLOTS
from games.rules.breadcrumbs.deck import STANDARD, cards
from games.rules.breadcrumbs.matcher import gives_away, matches, spellings
from games.rules.contract import Limits

CARDS = cards(STANDARD)
ENTRIES = [entry for card in CARDS for entry in card]
ANSWERS = [(entry, answer) for entry in ENTRIES for answer in (entry.text, *entry.aliases)]


def test_there_are_two_hundred_cards_each_with_three_kinds_of_phrase():
    assert len(CARDS) == 200
    assert [card for card in CARDS if len({entry.kind for entry in card}) != 3] == []
    kinds = {entry.kind for entry in ENTRIES}
    assert kinds == {"thing", "place", "activity", "character", "saying"}


def test_every_phrase_has_five_clues_and_no_clue_is_used_twice():
    assert {len(entry.clues) for entry in ENTRIES} == {SLOTS}
    uses = Counter(form for entry in ENTRIES for clue in entry.clues for form in spellings(clue))
    assert [clue for clue, count in uses.items() if count > 1] == []


def test_every_answer_and_clue_could_be_typed():
    assert all(0 < len(answer) <= Limits().guess_length for _, answer in ANSWERS)
    assert all(0 < len(clue) <= Limits().clue_length for entry in ENTRIES for clue in entry.clues)
    assert all(matches(answer, [answer]) for _, answer in ANSWERS)


def test_no_clue_contains_its_phrase_or_an_alias():
    said = [(a, clue) for entry, a in ANSWERS for clue in entry.clues if gives_away(clue, a)]
    assert said == []


def test_no_answer_to_one_phrase_is_right_for_another():
    """A right guess differs by a typo and a plural at most, so only near spellings are compared."""
    owners = [(entry, answer, form) for entry, answer in ANSWERS for form in spellings(answer)]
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
    assert sorted(pair for pair in near if matches(pair[0], [pair[1]])) == []
