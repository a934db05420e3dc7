"""Reduces text to the words that it says, however they were typed."""

import re
import unicodedata
from functools import lru_cache

from breame.spelling import get_american_spelling
from text_to_num import alpha2digit

# This matches only the accents of Latin, Greek and Cyrillic letters. In other scripts, a combining
# mark makes a different word.
_ACCENTS = re.compile("[\u0300-\u036f\ufe0f]")
_APOSTROPHES = re.compile("['`\u00b4\u2018\u2019\u02bc]")
_ROCK_N_ROLL = re.compile("['\u2018\u2019]n['\u2019]", re.IGNORECASE)
_SHORT_FOR_AND = re.compile(r"(?<=\w) n (?=\w)")
_PLUS = re.compile(r"(?<=\w) ?\+ ?(?=\w)")
_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "&": " and "})
# Thai, kana and Chinese characters are written without spaces, so each stands as a word.
_UNSPACED = re.compile("[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]")

# The dictionary would also turn "saw" into "see", so we ask it only about words that end in "s" or
# in one of these.
_IRREGULAR_ENDINGS = ("ice", "eet", "eeth", "eese", "men", "ren", "xen", "i", "ae")
# The dictionaries get these wrong, or take them for verbs.
_IRREGULAR_WORDS = {
    "busses": "bus",
    "leaves": "leaf",
    "lens": "lens",
    "lenses": "lens",
    "loaves": "loaf",
    "men": "man",
    "people": "person",
    "scissors": "scissor",
}
_AMERICAN = {"doughnut": "donut", "mum": "mom"}
_INITIALS = re.compile("[^aeiouy]{2}s")
_SHORTEST_TAIL = 5


def words(text: str) -> list[str]:
    """Splits text into words without case, accents or punctuation. An emoji counts as a word."""
    text = _PLUS.sub("&", _ROCK_N_ROLL.sub(" n ", text))
    plain = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", text)).casefold()
    plain = unicodedata.normalize("NFC", _ACCENTS.sub("", plain)).translate(_LETTERS)
    return "".join(map(_spaced, plain)).split()


def without_pictures(text: str) -> str:
    return "".join(c for c in text if unicodedata.category(c) not in ("So", "Sk"))


def _spaced(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cf":
        return ""
    if category[0] not in "LMN" and category != "So":
        return " "
    return f" {character} " if category == "So" or _UNSPACED.match(character) else character


def standard(plain: list[str]) -> list[str]:
    """Puts words in the singular and in American spelling, and writes numbers as digits."""
    line = _SHORT_FOR_AND.sub(" and ", " ".join(plain))
    return [root(word) for word in alpha2digit(line, "en", threshold=0).split()]


@lru_cache(maxsize=8192)
def root(word: str) -> str:
    return _american(_singular(_american(word)))


def is_a_word(word: str) -> bool:
    import simplemma  # It is slow to import, and most commands judge no word.

    return simplemma.is_known(word, lang="en")


def _lemma(word: str) -> str:
    import simplemma

    return simplemma.lemmatize(word, lang="en").lower()


def _american(word: str) -> str:
    return _AMERICAN.get(word) or str(get_american_spelling(word))


def _singular(word: str) -> str:
    if word in _IRREGULAR_WORDS:
        return _IRREGULAR_WORDS[word]
    if _INITIALS.fullmatch(word):
        return word[:-1]
    if len(word) <= len("its") or word.endswith("ss"):
        return word
    if not is_a_word(word):
        return _singular_compound(word)
    if word.endswith(("s", *_IRREGULAR_ENDINGS)):
        return _lemma(word)
    return word


def _singular_compound(unknown: str) -> str:
    """Words that were run together take their plural from the last of them."""
    if unknown.endswith("es"):
        for start in range(1, len(unknown) - _SHORTEST_TAIL + 1):
            if is_a_word(unknown[start:]):
                return unknown[:start] + _singular(unknown[start:])
    return unknown.removesuffix("s")
