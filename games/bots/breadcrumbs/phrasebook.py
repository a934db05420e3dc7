"""What a bot knows about the phrases in play.

Each phrase has a row. The first column is its name, and the others are its plainest clues.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from typing import Protocol

from games.bots.breadcrumbs.overlap import Overlap
from games.bots.breadcrumbs.spelling import spelling
from games.rules.breadcrumbs.breadboard import SLOTS
from games.rules.breadcrumbs.deck import Entry
from games.rules.breadcrumbs.words.languages import language_of
from games.rules.breadcrumbs.words.scripts import words

Row = tuple[str, ...]
NAME = 0
COLUMNS = 1 + SLOTS
ALIASES_IN_A_NAME = 2


class Scorer(Protocol):
    def likeness(self, clue: str, ignored_columns: Set[int]) -> list[float]:
        """Returns a score for each phrase, without using the texts in the ignored columns."""


class Phrasebook:
    def __init__(self, entries: Sequence[Entry], language: str) -> None:
        self.entries = entries
        self.language = language
        self.rows: list[Row] = [
            (", ".join([entry.text, *entry.aliases[:ALIASES_IN_A_NAME]]), *entry.clues[-SLOTS:])
            for entry in entries
        ]
        self.spellings = [spelling(entry.text, language) for entry in entries]
        self.overlap = Overlap(self.rows, language)
        self.meanings: Scorer | None = None
        """This is None until the model's background thread has embedded these phrases."""
        self.places = {entry.text: place for place, entry in enumerate(entries)}
        self._columns: dict[str, list[int]] = defaultdict(list)
        for row in self.rows:
            for column, clue in enumerate(row[1:], start=1):
                self._columns[self._normalised(clue)].append(column)

    @property
    def is_english(self) -> bool:
        return language_of(self.language).code == "en"

    def clues_for(self, phrase: str) -> tuple[str, ...]:
        return self.entries[self.places[phrase]].clues if phrase in self.places else ()

    def aliases_of(self, phrase: str) -> tuple[str, ...]:
        return self.entries[self.places[phrase]].aliases if phrase in self.places else ()

    def columns_holding(self, clues: Iterable[str]) -> frozenset[int]:
        """Returns the columns that contain any of these clues.

        A guesser ignores those columns, so that it cannot simply look up a clue that comes from the
        deck. It ignores the column for every phrase, because a gap in one row would identify it.
        """
        return frozenset(
            column for clue in clues for column in self._columns.get(self._normalised(clue), ())
        )

    def _normalised(self, clue: str) -> str:
        return " ".join(words(clue, language_of(self.language))) or clue
