"""Looks words up in two dictionaries: simplemma's lemmas, and pyspellchecker's list of words.

Each lacks words that the other has. Both are slow to import and to load, and most processes need
one language or none, so each language is loaded when it is first used.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from games.rules.breadcrumbs.words.languages import Language
from games.rules.breadcrumbs.words.scripts import without_accents


class _WordList:
    """A set of words in a tenth of the memory: one string for each three letters that start one."""

    def __init__(self, words: Iterable[str]) -> None:
        by_start: dict[str, list[str]] = defaultdict(list)
        for word in words:
            by_start[word[:3]].append(word)
        self._by_start = {start: f" {' '.join(some)} " for start, some in by_start.items()}

    def __contains__(self, word: str) -> bool:
        return f" {word} " in self._by_start.get(word[:3], "")

    def has_run(self, letters: str) -> bool:
        """Whether any word has these letters in a row. A space stands for its start or end."""
        return any(letters in some for some in self._by_start.values())


@cache
def _word_lists(code: str) -> tuple[_WordList, _WordList]:
    """Gives the language's words, and how those with accents are spelt without them."""
    from spellchecker import SpellChecker

    listed = [word.replace("œ", "oe") for word in SpellChecker(language=code)]
    accented = (word for word in listed if not word.isascii())
    return _WordList(listed), _WordList(map(without_accents, accented))


@cache
def _lemmas(code: str) -> Mapping[str, str]:
    from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

    return LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(code)


def load(language: Language) -> None:
    if language.has_dictionary:
        _lemmas(language.code)
        _word_lists(language.code)


@lru_cache(maxsize=16384)
def lemmas(word: str, language: Language) -> tuple[str, ...]:
    """The words that this may be a form of, the likeliest first. A headword is its own lemma."""
    if not language.has_dictionary:
        return ()
    if word in language.irregular:
        return (language.irregular[word],)
    noun = word.capitalize()
    if language.capital_nouns and _lemmas(language.code).get(f"{noun}n") == noun:
        return (word,)  # Rinde is a form of Rind, but Rinden shows that it is a noun of its own.
    cases = (noun, word) if language.capital_nouns else (word, noun)
    found = filter(None, map(_lemmas(language.code).get, cases))
    return tuple(lemma.lower().replace("œ", "oe") for lemma in found)


def is_listed(word: str, language: Language) -> bool:
    """Whether the list of words has it, with just these accents."""
    return language.has_dictionary and word in _word_lists(language.code)[0]


def is_a_word(word: str, language: Language) -> bool:
    return bool(lemmas(word, language)) or is_listed(word, language)


def is_a_word_but_for_accents(word: str, language: Language) -> bool:
    plain = without_accents(word)
    return is_a_word(word, language) or any(plain in each for each in _word_lists(language.code))


def is_a_word_with_a_suffix(word: str, language: Language) -> bool:
    plain = without_accents(word)
    return any(
        is_a_word_but_for_accents(plain.removesuffix(suffix) + replaced, language)
        for suffix, replaced in language.suffixes
        if plain.endswith(suffix)
    )


def looks_like_a_word(word: str, language: Language) -> bool:
    """Whether each of its runs of letters is found in some word, accents aside."""
    plain, length = f" {without_accents(word)} ", language.run_length
    runs = (plain[start : start + length] for start in range(len(plain) - length + 1))
    return all(any(each.has_run(run) for each in _word_lists(language.code)) for run in runs)
