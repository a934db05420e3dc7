"""Splits text into words, and evens out what never tells two words of a script apart."""

import re
import unicodedata
from functools import lru_cache

from games.rules.breadcrumbs.words.languages import Language

_APOSTROPHES = re.compile("[`\u00b4\u2018\u2019\u02bc]")
_ROCK_N_ROLL = re.compile("'n'", re.IGNORECASE)
_BEFORE_APOSTROPHE = re.compile(r"(\w*)'")
_PLUS = re.compile(r"(?<=\w) ?\+ ?(?=\w)")
_ANY_CHARACTER = re.compile(r"(?P<name>\b[a-z](?:#|\++))|.", re.DOTALL)
_LATIN_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+")
# Thai, kana and Chinese characters are written without spaces, so each stands as a word.
_UNSPACED = re.compile("[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]")

_OPTIONAL_SIGNS = re.compile(
    "[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7"  # Hebrew's vowel points
    "\u064b-\u0652\u0670\u0640"  # Arabic's short vowels, and the line that stretches a word
    "\u093c"  # Devanagari's nukta
    "\ufe0f]"  # The sign that draws an emoji in colour
    "|(?<=[\u0400-\u04ff])\u0301"  # Stress in Cyrillic
    "|(?<=i)\u0307"  # What is left of İ in lower case
)
_SAME_LETTERS = str.maketrans(
    {chr(katakana): chr(katakana - 0x60) for katakana in range(ord("ァ"), ord("ヶ") + 1)}
    | dict(zip("أإآٱىیکةۀ", "ااااييكهه", strict=True))
    | {"\u0901": "\u0902"}  # Devanagari's two signs for a nasal vowel
    | dict(zip("άέήίόύώςё", "αεηιουωσе", strict=True))  # Greek has no accents in capitals.
    | {"ș": "ş", "ț": "ţ", "œ": "oe"}
)
_PLAIN_LETTERS = str.maketrans({"æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "ß": "ss"})
_TURKISH_CAPITALS = str.maketrans("Iİ", "ıi")


def words(text: str, language: Language) -> tuple[str, ...]:
    """Gives the words in lower case, without punctuation. An emoji counts as a word."""

    def without_apostrophe(found: re.Match[str]) -> str:
        return f"{found[1]} " if found[1] in language.articles else found[1]

    text = unicodedata.normalize("NFKC", _APOSTROPHES.sub("'", text))
    text = (text.translate(_TURKISH_CAPITALS) if language.code == "tr" else text).lower()
    text = _OPTIONAL_SIGNS.sub("", text).translate(_SAME_LETTERS)
    text = _PLUS.sub("&", _ROCK_N_ROLL.sub(" n ", text))
    text = _BEFORE_APOSTROPHE.sub(without_apostrophe, text)
    text = _ANY_CHARACTER.sub(lambda found: found["name"] or _spaced(found[0]), text)
    text = text.replace("&", language.and_word)
    return tuple((text if language.accents_matter else without_accents(text)).split())


@lru_cache(maxsize=4096)
def _spaced(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cf":
        return ""
    if category == "Nd":
        return str(unicodedata.decimal(character))
    if category == "So" or character == "&" or _UNSPACED.match(character):
        return f" {character} " if character != "・" else " "
    return character if category[0] in "LMN" else " "


def without_accents(text: str) -> str:
    """Only Latin letters lose theirs. In other scripts, a mark makes a different letter."""
    if text.isascii():
        return text
    bare = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", bare).translate(_PLAIN_LETTERS)


def without_pictures(text: str) -> str:
    return "".join(c for c in text if unicodedata.category(c) not in ("So", "Sk"))
