"""Ranks the phrases in play by how well they fit the clues."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec import Struct

from games.bots.breadcrumbs.phrasebook import Phrasebook
from games.bots.breadcrumbs.spelling import hints_in
from games.rules.breadcrumbs.deck import Entry
from games.rules.breadcrumbs.matcher import gives_away, matches

# Each weight is the log-odds that one unit of that evidence adds. They are tuned so that a
# candidate's chance is close to how often it turns out to be right.
MEANING_WEIGHT = 9.0
OVERLAP_WEIGHT_WITHOUT_MODEL = 0.6
OVERLAP_WEIGHT_WITH_MODEL = 0.05
SPELLING_WEIGHT = 6.0
# Later clues are plainer, so each clue counts for less than the one after it, down to a minimum.
OLDER_CLUE_FACTOR = 0.7
LEAST_CLUE_WEIGHT = 0.25
MOST_CLUES_CONSIDERED = 12
MOST_CANDIDATES = 8


class Candidate(Struct, frozen=True):
    entry: Entry
    chance: float


def best_candidates(
    book: Phrasebook, clues: Sequence[str], wrong: Sequence[str] = ()
) -> list[Candidate]:
    """Returns the likeliest phrases, best first. `wrong` holds the guesses known to be wrong."""
    scores = log_odds(book, clues)
    ranked = sorted(range(len(scores)), key=scores.__getitem__, reverse=True)
    odds = [math.exp(scores[phrase] - scores[ranked[0]]) for phrase in ranked]

    def possible() -> Iterator[int]:
        for place, phrase in enumerate(ranked):
            if _ruled_out(book.entries[phrase], clues, wrong, book.language):
                odds[place] = 0
            else:
                yield place

    best = list(islice(possible(), MOST_CANDIDATES))
    total = sum(odds) or 1
    return [Candidate(book.entries[ranked[place]], odds[place] / total) for place in best]


def chance_of(phrase: str, book: Phrasebook, clues: Sequence[str]) -> float:
    return sum(
        candidate.chance
        for candidate in best_candidates(book, clues)
        if candidate.entry.text == phrase
    )


def log_odds(book: Phrasebook, clues: Sequence[str]) -> list[float]:
    ignored_columns = book.columns_holding(clues)
    meanings = book.meanings
    scorers = (
        [(meanings, MEANING_WEIGHT), (book.overlap, OVERLAP_WEIGHT_WITH_MODEL)]
        if meanings
        else [(book.overlap, OVERLAP_WEIGHT_WITHOUT_MODEL)]
    )
    evidence: list[tuple[float, Sequence[float]]] = []
    clue_weight = 1.0
    for clue in reversed(clues[-MOST_CLUES_CONSIDERED:]):
        hints, rest = hints_in(clue, book.language)
        evidence += [(SPELLING_WEIGHT, list(map(fits, book.spellings))) for fits in hints]
        if rest:
            evidence += [
                (clue_weight * worth, by.likeness(rest, ignored_columns)) for by, worth in scorers
            ]
            clue_weight = max(LEAST_CLUE_WEIGHT, clue_weight * OLDER_CLUE_FACTOR)
    scores = [0.0] * len(book.entries)
    for weight, likeness in evidence:
        scores = [score + weight * like for score, like in zip(scores, likeness, strict=True)]
    return scores


def _ruled_out(entry: Entry, clues: Sequence[str], wrong: Sequence[str], language: str) -> bool:
    """A phrase is ruled out if it was guessed wrongly, or appears in a clue (which is illegal)."""
    answers = (entry.text, *entry.aliases)
    return any(gives_away(clue, entry.text, language) for clue in clues) or any(
        matches(guess, answers, language) for guess in wrong
    )
