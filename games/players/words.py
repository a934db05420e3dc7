"""Splits text into words for the word filter, seeing through the usual disguises."""

import re
import unicodedata
from functools import lru_cache
from typing import Self

from msgspec import Struct

from games.players import names

Span = tuple[int, int]

_WORD = re.compile(r"[A-Za-z0-9@$]+(?:[!*&][A-Za-z0-9@$]+)*")
_PART = re.compile("[A-Z]+[a-z]*|[a-z]+")
_STRETCH = re.compile(r"(.)\1{2,}")
_STAND_INS = str.maketrans("@4$5031!", "aassoeii")


class Word(Struct, frozen=True):
    """A word and its place in the text. Its spellings are in lower case, with a for @ and so on."""

    start: int
    end: int
    exact: str
    plain: str
    """Without accents, and with Latin letters for those that look like them."""

    @classmethod
    def joined(cls, letters: list[Self]) -> Self:
        exact, plain = "".join(w.exact for w in letters), "".join(w.plain for w in letters)
        return cls(letters[0].start, letters[-1].end, exact, plain)

    def unstretched(self) -> "Word":
        if not _STRETCH.search(self.plain):
            return self
        exact, plain = _STRETCH.sub(r"\1", self.exact), _STRETCH.sub(r"\1", self.plain)
        return Word(self.start, self.end, exact, plain)


def words_of(text: str) -> list[Word]:
    return _split(text, _WORD)


def parts_of(name: str) -> list[Word]:
    """Splits a name at its digits and inner capitals too, as in BigBun99."""
    return _split(name, _PART)


def _split(text: str, pattern: re.Pattern[str]) -> list[Word]:
    outline = text if text.isascii() else "".join(map(_outline, text))
    found = (
        Word(*at.span(), *_spellings(text[slice(*at.span())])) for at in pattern.finditer(outline)
    )
    return [word for word in found if word.plain]


def _spellings(typed: str) -> tuple[str, str]:
    exact = plain = typed.casefold()
    if not typed.isascii():
        seen = (c for c in unicodedata.normalize("NFKC", exact) if unicodedata.category(c) != "Cf")
        exact, plain = "".join(seen), "".join(map(_plain, exact))
    if plain.isdigit():
        return exact, plain
    return exact.translate(_STAND_INS), plain.translate(_STAND_INS)


@lru_cache(maxsize=8192)
def _outline(character: str) -> str:
    """One ASCII character that splits text as this one does, so that places in it are kept."""
    plain = _plain(character)
    if len(plain) == 1 and plain.isascii() and not plain.isalpha():
        return plain
    if plain and not plain.isalnum():
        return " "
    return "A" if character.isupper() else "a"


@lru_cache(maxsize=8192)
def _plain(character: str) -> str:
    letters = unicodedata.normalize("NFKD", character)
    seen = (c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return "".join(c if c.isascii() else names.shape(c) for c in seen).casefold()
