"""Finds the row that names the columns, and knows what their titles mean."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

from games.packs.reading.rows import Row

ROWS_SEARCHED = 20
LONGEST_TITLE = 60
MOST_COLUMNS = 64

Kind = Literal["phrase", "word", "label", "alias", "clue", "aside"]
PHRASE_KINDS: tuple[Kind, ...] = ("phrase", "word", "label")
"""The kinds of title that the column of phrases may have, the most certain first."""

# These are in lower case and without accents.
_TITLES: dict[Kind, str] = {
    "phrase": "(secret |the )?phrases?( text| list)?|(words? (or )?phrases?)|phrases? (or )?words?",
    "word": "(secret |key ?)?words?( ?list)?|terms?|answers?|solutions?|vocab(ulary)?|"
    "frases?|palabras?|terminos?|respuestas?|mots?|termes?|reponses?|wort|worter|begriffe?|"
    "vokabeln?|antwort(en)?|palavras?|parol[ae]|фраз[аы]|слов[оа]",
    "label": "names?|titles?|text|items?|entry|entries|things?|expressions?|secrets?|"
    "front|anverso|frente|recto|vorderseite",
    "alias": "alias(es)?|synonyms?|aka|a k a|also( known as| called| accept(ed)?)?|variants?|"
    "variations?|nicknames?|accept(ed|able)?( answers?| guesses)?|alts?|alternat(iv)?es?|"
    "(alt|alternat(iv)?e|other) (names?|answers?|spellings?|phrases?|words?)|"
    "synonymes?|sinonimos?|синонимы?",
    "clue": r"(\w+ )?(clues?|hints?)( [a-j]| one| two| three| four| five)?|(bread)?crumbs?|"
    "definition(s|en)?|descriptions?|meanings?|translations?|questions?|back|"
    "pistas?|definicion(es)?|significados?|traduccion(es)?|preguntas?|reverso|dorso|"
    "indices?|significations?|sens|traductions?|verso|"
    "hinweise?|bedeutung(en)?|erklarung(en)?|ubersetzung(en)?|fragen?|ruckseite|подсказк[аи]",
    "aside": "|no|nr|num(ber)?|id|index|row|card|kind|type|category|theme|topic|tags?|notes?|"
    "comments?|difficulty|level|points|author|source|date",
}


def kind_of(title: str) -> Kind | None:
    if len(title) > LONGEST_TITLE:
        return None
    plain = unicodedata.normalize("NFKD", title).lower()
    plain = re.sub(r"\(.*\)|\d+(st|nd|rd|th)?", " ", re.sub("[\u0300-\u036f]", "", plain))
    name = " ".join(re.findall(r"[^\W_]+", plain))
    if not name and re.search(r"\d", title):  # A number is data, although "#" is a title.
        return None
    return next((kind for kind, names in _TITLES.items() if re.fullmatch(names, name)), None)


def rank_of(title: str) -> int:
    """The number in a title, such as the 2 of "Clue 2". It is 0 if there is none."""
    digits = re.search(r"\d{1,5}", title)
    return int(digits[0]) if digits else 0


def is_certain(row: Row) -> bool:
    """Whether a row must be a header, because nobody would mean its cells as phrases."""
    known = [kind for kind in map(kind_of, row.cells.values()) if kind]
    if len(row.cells) == 1:
        return known == ["phrase"]
    return len(known) > 1 and not {"phrase", "alias", "clue"}.isdisjoint(known)


def find(rows: Sequence[Row]) -> Row | None:
    top = [row for row in rows[:ROWS_SEARCHED] if len(row.cells) <= MOST_COLUMNS]
    wide = [row for row in top if len(row.cells) > 1]
    for above, row in enumerate(wide):
        # A lone line is a list, unless it is all titles. A row amid others like it is a card.
        is_list = row is rows[-1] and not all(map(kind_of, row.cells.values()))
        alike = sum(len(other.cells) >= len(row.cells) for other in wide[:above])
        if is_certain(row) and not is_list and (alike < 3 or kind_of(row.first) == "phrase"):
            return row
    # A title such as "Word" may well be a phrase, so it makes a header only near the top.
    if wide and wide[0] is not rows[-1] and wide[0] in top[:6]:
        kinds = set(map(kind_of, wide[0].cells.values())) - {None, "aside"}
        if kinds and all(len(cell.split()) < 4 for cell in wide[0].cells.values()):
            return wide[0]
    for above, row in enumerate([] if wide else top[:6]):
        first = not above or (above == 1 and rows[0].number + 1 < row.number)
        named = kind_of(row.first) in PHRASE_KINDS and not re.search(r"\d", row.first)
        if named and (first or is_certain(row)):
            return row
    return None
