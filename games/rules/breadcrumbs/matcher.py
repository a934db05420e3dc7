"""Judges guesses and clues against a phrase, by the rules of its language.

A text is first compared loosely, without spaces or accents and with any ending that a plural could
have. The dictionary then rejects a match that came from a different word.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate

from games.rules.breadcrumbs.words import slips
from games.rules.breadcrumbs.words.forms import (
    Words,
    as_an_adjective,
    content,
    differ,
    inflections,
    key,
    readings,
)
from games.rules.breadcrumbs.words.languages import Language, language_of
from games.rules.breadcrumbs.words.scripts import without_pictures, words

_REMARK = re.compile(
    r"[(（\[][^()（）\[\]]*[)）\]]"
    # Vocabulary lists write “der Hund, -e”, “rojo/a” and “to run”.
    r'|, ?[-–¨"]\S{0,6}$|(?<=\w{3})/-?(?:a|as|e|in|ne|se)\b|^to(?= \S+$)'
)

Pattern = tuple[frozenset[str], ...]
"""The spellings that each word of a phrase may have. An article's include the empty one."""


def matches(guess: str, answers: Iterable[str], tag: str) -> bool:
    """Whether a guess is one of the answers, with no word added or missing and one slip at most."""
    language = language_of(tag)
    # Phones suggest an emoji after a word, so a guess is also tried without any.
    bare = without_pictures(guess)
    return any(
        _says(text, answer, language)
        for answer in _with_and_without_remarks(answers)
        for text in {guess, bare, *slips.mended(bare, answer, language)}
    )


def is_one_of(clue: str, aliases: Iterable[str], tag: str) -> bool:
    """Whether the whole clue says one of the aliases. It may still have one among its words."""
    return any(
        _says(text, alias, language_of(tag))
        for alias in _with_and_without_remarks(aliases)
        for text in {clue, without_pictures(clue)}
    )


def gives_away(clue: str, phrase: str, tag: str) -> bool:
    """Whether some run of the clue's words says the phrase."""
    language = language_of(tag)
    return any(
        not _has_another_word(run, right, language)
        for answer in _with_and_without_remarks([phrase])
        for right, pattern in _patterns(answer, language)
        for said in readings(clue, language)
        for run in _runs(said, pattern, language)
    )


def repeats(clue: str, earlier: str, tag: str) -> bool:
    language = language_of(tag)
    now, before = ({"".join(said) for said in readings(text, language)} for text in (clue, earlier))
    return clue == earlier or not now.isdisjoint(before)


def _with_and_without_remarks(answers: Iterable[str]) -> set[str]:
    """Only an answer is read this way. A guess could use it to try two phrases at once."""
    alternatives = {each for answer in answers for each in (answer, *answer.split(" / "))}
    return {text for each in alternatives for text in (each, _REMARK.sub(" ", each))}


def _says(text: str, answer: str, language: Language) -> bool:
    loosely = any(
        len(letters) in _ends(pattern, letters, 0)
        for letters, _ in (_joined(said, language) for said in readings(text, language))
        for _, pattern in _patterns(answer, language)
    )
    return loosely and not _has_another_word(
        words(text, language), words(answer, language), language
    )


@lru_cache(maxsize=8192)
def _patterns(answer: str, language: Language) -> tuple[tuple[Words, Pattern], ...]:
    def spellings(word: str, last: bool) -> frozenset[str]:
        if last:
            return inflections(word, language)
        if word in language.articles:
            return frozenset({key(word, language), ""})
        return inflections(word, language) | as_an_adjective(word, language)

    return tuple(
        (right, tuple(spellings(word, n == len(right)) for n, word in enumerate(right, 1)))
        for right in readings(answer, language)
    )


@lru_cache(maxsize=1024)
def _joined(said: Words, language: Language) -> tuple[str, dict[int, int]]:
    """Gives the words' keys without spaces, and how many words come before each place between."""
    keys = [key(word, language) for word in said]
    places = accumulate(map(len, keys), initial=0)
    return "".join(keys), {place: count for count, place in enumerate(places)}


def _ends(pattern: Pattern, letters: str, start: int) -> set[int]:
    """The places in `letters` at which a spelling of the pattern ends, if it begins at `start`."""
    places = {start}
    for spellings in pattern:
        places = {
            place + len(spelling)
            for place in places
            for spelling in spellings
            if letters.startswith(spelling, place)
        }
        if not places:
            break
    return places


def _runs(said: Words, pattern: Pattern, language: Language) -> Iterator[Words]:
    letters, counts = _joined(said, language)
    if any(spelling in letters for spelling in pattern[-1]):
        for start, first in counts.items():
            ends = _ends(pattern, letters, start) & counts.keys()
            yield from (said[first : counts[end]] for end in ends)


def _has_another_word(said: Words, right: Words, language: Language) -> bool:
    """For words that match loosely. In a phrase of several words, the rest show what was meant by
    one without its accents.
    """
    said, right = content(said, language), content(right, language)
    if len(said) == len(right) == 1:
        return differ(said[0], right[0], language)
    exact = {key(word, language) for word in right}
    exact.update(*(as_an_adjective(word, language) for word in right[:-1]))
    for word in said:
        if key(word, language) not in exact:
            alike = [each for each in right if key(word, language) in inflections(each, language)]
            if alike and all(differ(word, each, language) for each in alike):
                return True
    return False
