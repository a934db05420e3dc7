"""Finds the row that names the columns."""

import re
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from games.packs.reading.rows import Row
from games.packs.warnings_and_errors import ambiguous, excerpt
from games.rules.registry import PACK_RULES
from games.sentences import sentence

ROWS_SEARCHED = 20
MOST_TITLES = 5
LONGEST_NAME = 60

Kind = Literal["phrase", "word", "label", "aliases", "clues", "aside"]
PHRASE_KINDS: tuple[Kind, ...] = ("phrase", "word", "label")
"""The kinds of name that the column of phrases may have, the most certain first."""

_NAMES: dict[Kind, str] = {
    "phrase": "(secret |the )?phrases?( text| list)?|(words? (or )?phrases?)|phrases? (or )?words?",
    "word": "(secret |key ?)?words?( ?list)?|terms?|answers?|solutions?|vocab(ulary)?|"
    "frases?|palabras?|palavras?|parol[ae]|mots?|wort|worter|begriffe?|фраз[аы]|слов[оа]",
    "label": "names?|titles?|text|items?|entry|entries|things?|expressions?|secrets?",
    "aliases": "alias(es)?|synonyms?|aka|a k a|also( known as| called| accept(ed)?)?|variants?|"
    "variations?|nicknames?|accept(ed|able)?( answers?| guesses)?|alts?|alternat(iv)?es?|"
    "(alt|alternat(iv)?e|other) (names?|answers?|spellings?|phrases?|words?)|"
    "synonymes?|sinonimos?|синонимы?",
    "clues": r"(\w+ )?(clues?|hints?)( [a-j]| one| two| three| four| five)?|(bread)?crumbs?|"
    "definitions?|descriptions?|pistas?|indices?|hinweise?|подсказк[аи]",
    "aside": "|no|nr|num(ber)?|id|index|row|card|kind|type|category|theme|topic|tags?|notes?|"
    "comments?|difficulty|level|points|author|source|date",
}


class Column(Struct, frozen=True):
    at: int
    title: str
    kind: Kind | None
    rank: int
    """The number in the column's title, such as the 2 of "Clue 2". It is 0 if there is none."""

    @classmethod
    def named(cls, at: int, title: str) -> "Column":
        if len(title) > LONGEST_NAME:
            return cls(at, title, None, 0)
        name = " ".join(PACK_RULES.words(re.sub(r"\(.*\)|\d+(st|nd|rd|th)?", " ", title)))
        kind = next((kind for kind, names in _NAMES.items() if re.fullmatch(names, name)), None)
        digits = re.search(r"\d+", title)
        # A cell that holds only a number is data, although one that holds only "#" is a title.
        return cls(at, title, kind if name or not digits else None, int(digits[0]) if digits else 0)


class Header(Struct, frozen=True):
    row: Row
    columns: list[Column]

    def of(self, *kinds: Kind | None) -> list[Column]:
        found = (column for column in self.columns if column.kind in kinds)
        return sorted(found, key=lambda column: column.rank)

    @property
    def certain(self) -> bool:
        """Whether this row must be a header, because nobody would mean its cells as phrases."""
        if len(self.columns) == 1:
            return bool(self.of("phrase"))
        known = len(self.columns) - len(self.of(None))
        return known > 1 and bool(self.of("phrase", "aliases", "clues"))

    def phrase_columns(self) -> list[Column]:
        """The columns that hold phrases. If no title says which, it is the first unknown one."""
        found = next(filter(None, map(self.of, PHRASE_KINDS)), self.of(None)[:1])
        if not found:
            raise ambiguous(
                # Translators: Keep “phrase” in English, because the site looks for it.
                sentence(
                    "Row {row} is a header, but no column is named “phrase”.", row=self.row.number
                )
            )
        numbered = all(column.rank for column in found)
        if len(found) > 1 and (self.of("aliases", "clues") or not numbered):
            raise ambiguous(
                sentence(
                    "Row {row} names two columns that could hold the phrases, "
                    "“{first}” and “{second}”. Rename one.",
                    row=self.row.number,
                    first=excerpt(found[0].title),
                    second=excerpt(found[1].title),
                )
            )
        return found


def find(rows: Sequence[Row]) -> Header | None:
    top = [
        Header(row, [Column.named(at, title) for at, title in row.cells.items()])
        for row in rows[:ROWS_SEARCHED]
        if len(row.cells) < LONGEST_NAME
    ]
    wide = [header for header in top if len(header.columns) > 1]
    for header in wide:
        # The last row counts as a header only if every one of its cells is a known title.
        if header.certain and (header.row is not rows[-1] or not header.of(None)):
            return header
    for above, header in enumerate(top[: MOST_TITLES + 1]):
        if len(header.columns) == 1 and _heads_a_list(header, rows[:above], bool(wide)):
            return header
    if wide and wide[0].row is not rows[-1] and wide[0].of(*PHRASE_KINDS, "aliases", "clues"):
        return wide[0] if rows.index(wide[0].row) <= MOST_TITLES else None
    return None


def _heads_a_list(header: Header, above: Sequence[Row], among_columns: bool) -> bool:
    """Whether a lone cell is the header of a plain list.

    A name such as "Word" may well be a phrase, unless it comes first or after a single title.
    """
    if re.search(r"\d", header.row.first) or not header.of(*PHRASE_KINDS):
        return False
    if header.certain:
        return not among_columns or bool(above)
    apart = len(above) == 1 and above[0].number + 1 < header.row.number
    return not among_columns and (not above or (apart and bool(header.of("word"))))
