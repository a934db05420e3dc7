"""Finds the one typo that a guess is forgiven."""

import re
from collections.abc import Iterator
from itertools import pairwise

from rapidfuzz.distance import OSA

from games.rules.breadcrumbs.words.dictionaries import (
    is_a_word_but_for_accents,
    is_a_word_with_a_suffix,
    lemmas,
    looks_like_a_word,
)
from games.rules.breadcrumbs.words.forms import content, inflections, key
from games.rules.breadcrumbs.words.languages import Language
from games.rules.breadcrumbs.words.scripts import words

# A slip is forgiven in a word of this many letters, or of one fewer within a longer phrase.
LONG_WORD = 6
# A word of this many letters seldom becomes another by losing one before its ending.
VERY_LONG_WORD = 11
_DOUBLED_CONSONANT = re.compile(r"([^aeiou])\1+")


def mended(guess: str, answer: str, language: Language) -> Iterator[str]:
    """Yields the guess with one typo mended, where that makes a long word of the answer."""
    if not language.has_dictionary:
        return
    typed, right = words(guess, language), words(answer, language)
    alone = len(content(right, language)) == 1
    for meant in {*right, *map("".join, pairwise(right))}:
        plain = key(meant, language)
        if len(plain) >= LONG_WORD - (not alone) and plain.isascii() and plain.isalpha():
            for place, word in enumerate(typed):
                if _is_a_slip(word, meant, language, alone=alone):
                    yield " ".join([*typed[:place], meant, *typed[place + 1 :]])


def _is_a_slip(word: str, meant: str, language: Language, *, alone: bool) -> bool:
    typed = key(word, language)
    near = [
        form
        for form in inflections(meant, language) - {typed}
        if OSA.distance(typed, form) == 1 or _sound_alike(typed, form, language)
    ]
    if not near or lemmas(word, language):
        return False
    if not alone:  # Nobody would mean an obscure word within a longer phrase.
        return True
    if language.accents_matter and meant.isascii() and not word.isascii():
        return False  # An added accent would be a second slip.
    return not is_a_word_but_for_accents(word, language) and any(
        _is_no_rare_word(word, form, language)
        for form in near
        if form == key(meant, language) or is_a_word_but_for_accents(form, language)
    )


def _is_no_rare_word(word: str, form: str, language: Language) -> bool:
    """Whether a word that the dictionaries lack is a slip of the kind that seldom makes a word."""
    typed = key(word, language)
    if _sound_alike(typed, form, language):
        return True
    if typed[0] != form[0] or is_a_word_with_a_suffix(word, language):
        return False
    swapped = sorted(typed) == sorted(form)
    dropped = len(typed) < len(form) >= VERY_LONG_WORD and typed[-3:] == form[-3:]
    return (
        swapped or dropped or not (language.lacks_rare_words and looks_like_a_word(word, language))
    )


def _sound_alike(one: str, other: str, language: Language) -> bool:
    """Whether they differ only in doubled consonants, or in letters that sound the same."""

    def single(word: str) -> str:
        return _DOUBLED_CONSONANT.sub(r"\1", word)

    def sound(word: str) -> str:
        for letters, same in language.same_sound:
            word = word.replace(letters, same)
        return single(word)

    return single(one) == single(other) or sound(one) == sound(other)
