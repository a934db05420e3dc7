"""The forms that a word or a phrase may take and still say the same."""

import re
from functools import lru_cache

from text_to_num import alpha2digit

from games.rules.breadcrumbs.words.dictionaries import is_a_word, is_listed, lemmas
from games.rules.breadcrumbs.words.languages import Language
from games.rules.breadcrumbs.words.scripts import without_accents, words

Words = tuple[str, ...]

_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN = {"x" * (number // 10) + _UNITS[number % 10]: str(number) for number in range(1, 40)}
_ORDINAL = re.compile(r"(?<=\d)(st|nd|rd|th|er|ème)$")


@lru_cache(maxsize=8192)
def readings(text: str, language: Language) -> frozenset[Words]:
    """The text's words as typed and in their usual spelling, with and without articles.

    The usual spelling depends on where the spaces fell, which is why the typed words are kept too.
    """
    typed = words(text, language)
    usual = tuple(_usual(word, language) for word in typed)
    found = {typed, *(_numbered(each, language) for each in (usual, content(usual, language)))}
    return frozenset(found | {content(each, language) for each in found}) - {()}


def content(said: Words, language: Language) -> Words:
    """Leaves out the articles. The last word is never one, as in "vitamin A"."""
    return (*(word for word in said[:-1] if word not in language.articles), *said[-1:])


def _usual(word: str, language: Language) -> str:
    return language.short_for.get(word) or language.usual_spelling(word)


def _numbered(said: Words, language: Language) -> Words:
    """Writes numbers in digits. The one after a name may be Roman or an ordinal: Henry VIII."""
    line = " ".join(said)
    if (
        language.has_dictionary
        and (digits := alpha2digit(line, language.code, threshold=0)) != line
    ):
        said = words(digits, language)
    return (*said[:1], *(_ROMAN.get(word) or _ORDINAL.sub("", word) for word in said[1:]))


def key(word: str, language: Language) -> str:
    """What is compared of a word. Accents are dropped only if a dictionary can check the result."""
    if not language.has_dictionary:
        return word.casefold()
    word = without_accents(word)
    for typed, letter in language.typed_as.items():
        word = word.replace(typed, letter)
    return word


@lru_cache(maxsize=16384)
def inflections(word: str, language: Language) -> frozenset[str]:
    """The keys of all that the word's singular and plural could be. Some are other words."""
    if not (language.has_dictionary and word.isalpha()):
        return frozenset({key(word, language)})
    singulars = {without_accents(word)}
    if lemmas(word, language)[:1] != (word,):
        singulars |= _singulars(word, language)
    plurals = {
        singular.removesuffix(one) + many
        for singular in singulars
        for one, many in language.plurals
        if singular.endswith(one)
    }
    plurals |= {many for many, one in language.irregular.items() if one in singulars}
    return frozenset(key(form, language) for form in singulars | plurals)


def as_an_adjective(word: str, language: Language) -> frozenset[str]:
    """The keys of the word with each ending of an adjective, if it has one of them."""
    endings = language.adjective_endings
    stems = [word.removesuffix(ending) for ending in endings if word.endswith(ending)]
    return frozenset(key(stem + ending, language) for stem in stems for ending in endings)


def _singulars(word: str, language: Language) -> set[str]:
    if word in language.irregular:
        return {language.irregular[word]}
    plain = without_accents(word)
    found = {
        plain.removesuffix(many) + one for one, many in language.plurals if plain.endswith(many)
    }
    return {singular for singular in found if len(singular) > 1}


def differ(one: str, other: str, language: Language) -> bool:
    """Whether a typed word is a different word from the other, which is spelt much like it."""
    one, other = _usual(one, language), _usual(other, language)
    accents_only = without_accents(one) == without_accents(other)
    shared = _roots(one, language) & _roots(other, language)
    added = language.accents_matter and _adds_an_accent(one, other)
    # German makes some plurals with an umlaut, so there an added accent is not enough.
    if added and (language.lacks_rare_words or (accents_only and not shared)):
        return True
    # The lemmas include misspellings, and verb forms that nobody would guess, such as numero.
    known = is_listed if accents_only and one.isascii() else is_a_word
    if one == other or not (known(one, language) and is_a_word(other, language)):
        return False
    if accents_only:  # Two forms of a third word differ too, as parle and parlé do.
        return shared.isdisjoint({one, other})
    return not (
        shared or _may_be_plural(one, other, language) or _may_be_plural(other, one, language)
    )


def _adds_an_accent(typed: str, right: str) -> bool:
    return any(
        b.isascii() and a != b == without_accents(a) for a, b in zip(typed, right, strict=False)
    )


def _roots(word: str, language: Language) -> set[str]:
    return {word, *lemmas(word, language)[:1]}


def _may_be_plural(many: str, one: str, language: Language) -> bool:
    """For when the dictionary lacks a plural, or takes it for a form of some obscure word."""
    rivals = [
        lemma
        for lemma in lemmas(many, language)[:1]
        if lemma == many or (is_listed(lemma, language) and not language.lacks_rare_words)
    ]
    return not rivals and without_accents(one) in _singulars(many, language)
