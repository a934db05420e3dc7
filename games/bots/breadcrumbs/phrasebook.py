"""What a bot knows of the phrases in play: a row for each, of its name and plainest clues."""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from typing import Protocol

from games.bots.breadcrumbs.overlap import Overlap
from games.bots.breadcrumbs.spelling import spelling
from games.rules.breadcrumbs.breadboard import SLOTS
from games.rules.breadcrumbs.deck import Entry
from games.rules.breadcrumbs.words import words

Row = tuple[str, ...]
NAME = 0
COLUMNS = 1 + SLOTS
ALIASES_IN_A_NAME = 2


class Scorer(Protocol):
    def likeness(self, clue: str, ignored_columns: Set[int]) -> list[float]:
        """For each phrase, without looking at the covered columns."""


class Phrasebook:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        self.rows: list[Row] = [
            (", ".join([entry.text, *entry.aliases[:ALIASES_IN_A_NAME]]), *entry.clues[-SLOTS:])
            for entry in entries
        ]
        self.spellings = [spelling(entry.text) for entry in entries]
        self.overlap = Overlap(self.rows)
        self.meanings: Scorer | None = None
        """Filled in by the model's thread, when it gets there."""
        self.places = {entry.text: place for place, entry in enumerate(entries)}
        self._columns: dict[str, list[int]] = defaultdict(list)
        for row in self.rows:
            for column, clue in enumerate(row[1:], start=1):
                self._columns[_normalised(clue)].append(column)

    def clues_for(self, phrase: str) -> tuple[str, ...]:
        return self.entries[self.places[phrase]].clues if phrase in self.places else ()

    def columns_holding(self, clues: Iterable[str]) -> frozenset[int]:
        """What a guesser must cover up, so as not to know these clues by heart.

        It covers a whole column, every phrase alike. A gap in one row would point to that row.
        """
        return frozenset(
            column for clue in clues for column in self._columns.get(_normalised(clue), ())
        )


def _normalised(clue: str) -> str:
    return " ".join(words(clue)) or clue
