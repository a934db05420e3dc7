"""From the clues heard to the phrases that they may mean."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec import Struct

from games.bots.breadcrumbs.phrasebook import Phrasebook
from games.bots.breadcrumbs.spelling import hints_in
from games.rules.breadcrumbs.deck import Entry
from games.rules.breadcrumbs.matcher import gives_away, matches

# Log-odds for each unit of evidence, set so that a hunch's chance is about how often it is right.
MEANING = 9.0
OVERLAP_ALONE = 0.6
OVERLAP_BESIDE_MEANING = 0.05
SPELLING = 6.0
# Clues grow plainer, so each counts for less than the one after it.
FADING = 0.7
FAINTEST = 0.25
CLUES_IN_MIND = 12
SHORTLIST = 8


class Hunch(Struct, frozen=True):
    entry: Entry
    chance: float


def hunches(book: Phrasebook, clues: Sequence[str], wrong: Sequence[str] = ()) -> list[Hunch]:
    """The likeliest phrases, best first. `wrong` are the guesses known to have missed."""
    scores = log_odds(book, clues)
    ranked = sorted(range(len(scores)), key=scores.__getitem__, reverse=True)
    odds = [math.exp(scores[phrase] - scores[ranked[0]]) for phrase in ranked]

    def possible() -> Iterator[int]:
        for place, phrase in enumerate(ranked):
            if _ruled_out(book.entries[phrase], clues, wrong):
                odds[place] = 0
            else:
                yield place

    best = list(islice(possible(), SHORTLIST))
    total = sum(odds) or 1
    return [Hunch(book.entries[ranked[place]], odds[place] / total) for place in best]


def chance_of(phrase: str, book: Phrasebook, clues: Sequence[str]) -> float:
    return sum(hunch.chance for hunch in hunches(book, clues) if hunch.entry.text == phrase)


def log_odds(book: Phrasebook, clues: Sequence[str]) -> list[float]:
    covered = book.columns_holding(clues)
    meanings = book.meanings
    readers = (
        [(meanings, MEANING), (book.overlap, OVERLAP_BESIDE_MEANING)]
        if meanings
        else [(book.overlap, OVERLAP_ALONE)]
    )
    evidence: list[tuple[float, Sequence[float]]] = []
    freshness = 1.0
    for clue in reversed(clues[-CLUES_IN_MIND:]):
        hints, rest = hints_in(clue)
        evidence += [(SPELLING, list(map(fits, book.spellings))) for fits in hints]
        if rest:
            evidence += [(freshness * worth, by.likeness(rest, covered)) for by, worth in readers]
            freshness = max(FAINTEST, freshness * FADING)
    scores = [0.0] * len(book.entries)
    for weight, likeness in evidence:
        scores = [score + weight * like for score, like in zip(scores, likeness, strict=True)]
    return scores


def _ruled_out(entry: Entry, clues: Sequence[str], wrong: Sequence[str]) -> bool:
    """The rules let no clue contain the phrase."""
    answers = (entry.text, *entry.aliases)
    return any(gives_away(clue, entry.text) for clue in clues) or any(
        matches(guess, answers) for guess in wrong
    )
