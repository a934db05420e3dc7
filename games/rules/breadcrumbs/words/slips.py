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
_DOUBLED_CONSONANT = re.compile(r"([^aeiou])\1")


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
    near = [form for form in inflections(meant, language) if OSA.distance(typed, form) == 1]
    if not near or lemmas(word, language):
        return False
    if not alone:  # Nobody would mean an obscure word within a longer phrase.
        return True
    if language.accents_matter and meant.isascii() and not word.isascii():
        return False  # An added accent would be a second slip.
    if is_a_word_but_for_accents(word, language) or is_a_word_with_a_suffix(word, language):
        return False
    near = [
        form
        for form in near
        if form == key(meant, language) or is_a_word_but_for_accents(form, language)
    ]
    if any(_has_the_same_letters(typed, form, language) for form in near):
        return True
    if language.lacks_rare_words and looks_like_a_word(word, language):
        return False
    # A different first letter makes a real word far more often than it is typed by mistake.
    return any(typed[0] == form[0] for form in near)


def _has_the_same_letters(typed: str, form: str, language: Language) -> bool:
    """Whether two letters are swapped, or one is doubled or stands for another of the same sound.

    That seldom makes a real word.
    """
    swapped = typed[0] == form[0] and sorted(typed) == sorted(form)
    return swapped or _sound(typed, language) == _sound(form, language)


def _sound(word: str, language: Language) -> str:
    for letters, same in language.same_sound:
        word = word.replace(letters, same)
    return _DOUBLED_CONSONANT.sub(r"\1", word)
