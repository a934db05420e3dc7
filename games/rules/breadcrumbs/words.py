"""Reduces text to the words that it says, however they were typed."""

import re
import unicodedata
from functools import lru_cache

import simplemma
from breame.spelling import get_american_spelling
from text_to_num import alpha2digit

# Only the accents of Latin, Greek and Cyrillic letters: in other scripts a mark makes a new word.
_ACCENTS = re.compile("[\u0300-\u036f\ufe0f]")
_APOSTROPHES = re.compile("['`\u00b4\u2018\u2019\u02bc]")
_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "&": " and "})
# Thai, kana and Chinese characters are written without spaces, so each stands as a word.
_UNSPACED = re.compile("[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]")

# The dictionary also turns "saw" into "see", so it is believed only about these endings and "s".
_IRREGULAR_ENDINGS = ("ice", "eet", "eeth", "eese", "men", "ren", "xen", "i", "ae")
_IRREGULAR_WORDS = {"people": "person", "leaves": "leaf"}


def words(text: str) -> list[str]:
    """Without case, accents or punctuation. A picture character counts as a word."""
    plain = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", text)).casefold()
    plain = unicodedata.normalize("NFC", _ACCENTS.sub("", plain)).translate(_LETTERS)
    return "".join(map(_spaced, plain)).split()


def _spaced(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cf":
        return ""
    if category[0] not in "LMN" and category != "So":
        return " "
    return f" {character} " if category == "So" or _UNSPACED.match(character) else character


def standard(plain: list[str]) -> list[str]:
    """In the singular, in one spelling, and with digits for numbers."""
    return [root(word) for word in alpha2digit(" ".join(plain), "en", threshold=0).split()]


@lru_cache(maxsize=8192)
def root(word: str) -> str:
    return _american(_singular(_american(word)))


def is_a_word(word: str) -> bool:
    return simplemma.is_known(word, lang="en")


def _american(word: str) -> str:
    return str(get_american_spelling(word))


def _singular(word: str) -> str:
    if word in _IRREGULAR_WORDS:
        return _IRREGULAR_WORDS[word]
    if len(word) <= len("its") or word.endswith("ss"):
        return word
    if not is_a_word(word):
        return word.removesuffix("s")
    if word.endswith(("s", *_IRREGULAR_ENDINGS)):
        return simplemma.lemmatize(word, lang="en").lower()
    return word
