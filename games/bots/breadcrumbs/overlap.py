"""Scores each phrase by the words that it shares with a clue. It needs no language model."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence, Set

from games.rules.breadcrumbs.words import words

_STOP_WORDS = frozenset(
    words(
        "a about all an and are as at be but by can do does dont for from get go had has have he"
        " her him his i if in into is it its like me my no not of on one or our she so than that"
        " the their them then there they this to too up very was we were what when where who will"
        " with you your"
    )
)
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|s|ly|y|e)$")
STEM_LENGTH = 6


class Overlap:
    def __init__(self, rows: Sequence[Sequence[str]]) -> None:
        self._size = len(rows)
        self._places: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for phrase, row in enumerate(rows):
            for column, text in enumerate(row):
                place = (phrase, column)
                for stem in _stems(text):
                    self._places[stem].append(place)

    def likeness(self, clue: str, ignored_columns: Set[int]) -> list[float]:
        """Scores each phrase. The fewer phrases have a shared word, the more that word counts."""
        likeness = [0.0] * self._size
        for stem in _stems(clue):
            places = self._places.get(stem, ())
            phrases = {phrase for phrase, column in places if column not in ignored_columns}
            for phrase in phrases:
                likeness[phrase] += math.log(1 + self._size / len(phrases))
        return likeness


def _stems(text: str) -> list[str]:
    kept = (word for word in words(text) if word not in _STOP_WORDS)
    return sorted({_ENDING.sub("", word)[:STEM_LENGTH] for word in kept})
