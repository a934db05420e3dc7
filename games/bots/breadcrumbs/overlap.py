"""Scores each phrase by the words that it shares with a clue. It needs no language model."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence, Set

from games.bots.breadcrumbs.wordings import wording_of
from games.rules.breadcrumbs.words.dictionaries import lemmas
from games.rules.breadcrumbs.words.languages import language_of
from games.rules.breadcrumbs.words.scripts import without_accents, words

STEM_LENGTH = 6


class Overlap:
    def __init__(self, rows: Sequence[Sequence[str]], language: str) -> None:
        self._language = language_of(language)
        wording = wording_of(language)
        self._stop_words = frozenset(words(wording.stop_words, self._language))
        self._ending = re.compile(rf"(?<=\w{{3}})(?:{wording.endings})$")
        self._size = len(rows)
        self._places: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for phrase, row in enumerate(rows):
            for column, text in enumerate(row):
                place = (phrase, column)
                for stem in self._stems(text):
                    self._places[stem].append(place)

    def likeness(self, clue: str, ignored_columns: Set[int]) -> list[float]:
        """Scores each phrase. The fewer phrases have a shared word, the more that word counts."""
        likeness = [0.0] * self._size
        for stem in self._stems(clue):
            places = self._places.get(stem, ())
            phrases = {phrase for phrase, column in places if column not in ignored_columns}
            for phrase in phrases:
                likeness[phrase] += math.log(1 + self._size / len(phrases))
        return likeness

    def _stems(self, text: str) -> list[str]:
        kept = (word for word in words(text, self._language) if word not in self._stop_words)
        return sorted(set(map(self._stem, kept)))

    def _stem(self, word: str) -> str:
        lemma = without_accents((*lemmas(word, self._language), word)[0])
        return self._ending.sub("", lemma)[:STEM_LENGTH]
