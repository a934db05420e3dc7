"""Measures how often the guesser finds the right phrase, for the `evaluate` command."""

from collections.abc import Sequence
from pathlib import Path

from games.bots.breadcrumbs.guesser import best_candidates
from games.bots.breadcrumbs.phrasebook import Phrasebook
from games.rules.breadcrumbs.breadboard import SLOTS
from games.rules.breadcrumbs.deck import Entry


def read(file: Path, book: Phrasebook) -> list[Entry]:
    """Reads a tab-separated file with a header, then a phrase and its five clues on each line."""
    cases = []
    for number, line in enumerate(file.read_text("utf-8").splitlines()[1:], start=2):
        if not line.strip():
            continue
        phrase, *clues = line.split("\t")
        if phrase not in book.places:
            raise ValueError(f"line {number}: “{phrase}” is not in the deck")
        if len(clues) != SLOTS:
            raise ValueError(f"line {number} needs {SLOTS} clues, and has {len(clues)}")
        cases.append(Entry("", phrase, (), tuple(clues)))
    if not cases:
        raise ValueError("it has no phrases under its header")
    return cases


def right_first_time(book: Phrasebook, cases: Sequence[Entry]) -> list[float]:
    """Returns the share of first choices that are right after one clue, after two, and so on."""

    def right(case: Entry, heard: int) -> bool:
        return any(
            best.entry.text == case.text for best in best_candidates(book, case.clues[:heard])[:1]
        )

    return [sum(right(case, n) for case in cases) / len(cases) for n in range(1, SLOTS + 1)]
