"""Judges guesses and clues against a phrase."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from rapidfuzz.distance import OSA

from games.rules.breadcrumbs.words import is_a_word, root, standard, without_pictures, words

ARTICLES = frozenset({"a", "an", "the"})
LONG_WORD = 6


def matches(guess: str, answers: Iterable[str]) -> bool:
    """Whether a guess is one of the answers, with no word added or missing and one typo at most."""
    # Phones suggest an emoji after a word, so a guess is also tried without any.
    bare = without_pictures(guess)
    return any(
        not spellings(reading).isdisjoint(spellings(answer))
        for answer in answers
        for reading in (guess, bare, *_without_a_slip(bare, answer))
    )


def gives_away(clue: str, phrase: str) -> bool:
    """Whether some run of the clue's words spells the phrase."""
    plain = words(clue)
    return any(
        _has_run(said, spelling)
        for said in (plain, standard(plain))
        for spelling in spellings(phrase)
    )


def is_one_of(clue: str, aliases: Iterable[str]) -> bool:
    """Whether the whole clue spells one of the aliases. It may still have one among its words."""
    said = spellings(clue) | spellings(without_pictures(clue))
    return any(not said.isdisjoint(spellings(alias)) for alias in aliases)


def repeats(clue: str, earlier: str) -> bool:
    return clue == earlier or not spellings(clue).isdisjoint(spellings(earlier))


@lru_cache(maxsize=8192)
def spellings(text: str) -> frozenset[str]:
    """The text without its spaces: as typed and in standard form, with and without an article.

    The standard form depends on where the spaces fell, which is why the typed form is kept too.
    """
    plain = words(text)
    forms = [plain, standard(plain)]
    forms += [form[1:] for form in forms if form and form[0] in ARTICLES]
    return frozenset("".join(form) for form in forms if form)


def _without_a_slip(guess: str, answer: str) -> Iterator[str]:
    """Yields the guess with one typo mended, where that makes a long word of the answer."""
    typed, right = words(guess), words(answer)
    run_together = map("".join, pairwise(right))
    meant = {form for word in (*right, *run_together) for form in (word, root(word))}
    for place, word in enumerate(typed):
        for candidate in meant:
            if _is_slip(word, candidate):
                yield " ".join([*typed[:place], candidate, *typed[place + 1 :]])


def _is_slip(word: str, meant: str) -> bool:
    # The dictionary is English, so in other alphabets it cannot tell a typo from another word.
    return (
        len(meant) >= LONG_WORD
        and meant.isascii()
        and meant.isalpha()
        and 1 in (OSA.distance(word, meant), OSA.distance(root(word), meant))
        and not is_a_word(word)
    )


def _has_run(said: list[str], spelling: str) -> bool:
    runs: set[str] = set()
    for word in said:
        runs = {run + word for run in (*runs, "") if spelling.startswith(run + word)}
        if spelling in runs:
            return True
    return False
