"""Writes true clues about how a phrase is spelt, and understands such clues from anyone."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache
from itertools import count

from msgspec import Struct
from text_to_num import alpha2digit

from games.bots.breadcrumbs.wordings import Noun, Wording, wording_of
from games.rules.breadcrumbs.words.languages import language_of
from games.rules.breadcrumbs.words.scripts import without_accents, words


class Spelling(Struct, frozen=True):
    letters: str
    """The phrase in lower case, without spaces or punctuation."""
    words: int


def spelling(phrase: str, language: str) -> Spelling:
    """Leaves out a leading article, which nobody would count."""
    first, _, rest = phrase.partition(" ")
    if rest and first.lower() in language_of(language).articles:
        phrase = rest
    signs = "".join(sign.lower()[0] for sign in phrase if not sign.isspace())
    letters = "".join(sign for sign in signs if unicodedata.category(sign)[0] in "LMNS")
    return Spelling(letters or signs, len(phrase.split()))


def revealing_clues(spelt: Spelling, language: str) -> list[str]:
    """Returns useful clues about the spelling, from the least revealing to the most."""
    first, last = _shown(spelt.letters[0]), _shown(spelt.letters[-1])
    length = _counted(len(spelt.letters), _unit(spelt, language))
    clues = wording_of(language).revealing
    return [clue.format(length=length, first=first, last=last) for clue in clues]


def vague_clues(spelt: Spelling, language: str) -> Iterator[str]:
    """Yields an endless series of true clues that reveal very little."""
    wording, (unit, units) = wording_of(language), _unit(spelt, language)
    yield wording.word_count.format(words=_counted(spelt.words, wording.word))
    for letter in dict.fromkeys(spelt.letters[1:-1]):
        yield wording.has_letter.format(unit=unit, letter=_shown(letter))
    for bound in count(len(spelt.letters) + 1):
        yield from (clue.format(bound=bound, units=units) for clue in wording.fewer_than)


def _unit(spelt: Spelling, language: str) -> Noun:
    wording = wording_of(language)
    return (
        wording.letter if spelt.letters.isalpha() and spelt.letters.islower() else wording.character
    )


def _counted(number: int, noun: Noun) -> str:
    return f"{number} {noun[number != 1]}"


def _shown(letter: str) -> str:
    return letter.upper() if letter.upper().lower() == letter else letter


Fits = Callable[[Spelling], bool]


def hints_in(clue: str, language: str) -> tuple[list[Fits], str]:
    """Splits a clue into tests of a phrase's spelling, and the text that is left over."""
    wording = wording_of(language)
    rules = language_of(wording.language)
    rest = alpha2digit(clue.lower(), wording.language, threshold=0)
    hints: list[Fits] = []
    for pattern, hint in _readers(wording).items():
        hints += map(hint, pattern.findall(rest))
        rest = pattern.sub("", rest)
    if not hints:
        return [], clue
    filler = words(f"{wording.stop_words} {wording.filler}", rules)
    return hints, "" if set(filler).issuperset(words(rest, rules)) else rest


@cache
def _readers(wording: Wording) -> dict[re.Pattern[str], Callable[[str], Fits]]:
    # A letter must be the last word of its clause. Otherwise "starts with a bang" would be read as
    # naming the letter A.
    letter = (
        rf"""(?:{wording.before_a_letter} )?["“„«'‘]?(\S)["”“»'’]?"""
        rf"(?=$|[,.;!]| {wording.after_a_letter}\b)"
    )
    number, units = r"(\d{1,3})", rf"{wording.units}\b"
    readers: dict[str, Callable[[str], Fits]] = {
        f"{wording.starts_with} {letter}": lambda x: lambda s: _is(s.letters[0], x),
        f"{wording.ends_with} {letter}": lambda x: lambda s: _is(s.letters[-1], x),
        f"{wording.contains} {letter}": lambda x: lambda s: any(_is(each, x) for each in s.letters),
        f"{wording.under} {number} {units}": lambda n: lambda s: len(s.letters) < int(n),
        f"{number}[ -]{units}": lambda n: lambda s: len(s.letters) == int(n),
        rf"{number}[ -](?:{'|'.join(wording.word).lower()})\b": lambda n: (
            lambda s: s.words == int(n)
        ),
    }
    return {re.compile(rf"\b{pattern}"): hint for pattern, hint in readers.items()}


def _is(letter: str, named: str) -> bool:
    """People name a letter without its accent."""
    return named in (letter, without_accents(letter))
