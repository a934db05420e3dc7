"""Writes true clues about how a phrase is spelt, and understands such clues from anyone."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import count

from msgspec import Struct
from text_to_num import alpha2digit

from games.rules.breadcrumbs.words import words


class Spelling(Struct, frozen=True):
    letters: str
    """The phrase in lower case, without spaces or punctuation."""
    words: int

    @property
    def unit(self) -> str:
        alphabetic = self.letters.isalpha() and self.letters.islower()
        return "letter" if alphabetic else "character"


def spelling(phrase: str) -> Spelling:
    signs = "".join(sign.lower()[0] for sign in phrase if not sign.isspace())
    letters = "".join(sign for sign in signs if unicodedata.category(sign)[0] in "LMNS")
    return Spelling(letters or signs, len(phrase.split()))


def revealing_clues(spelt: Spelling) -> list[str]:
    """Returns useful clues about the spelling, from the least revealing to the most."""
    first, last = _shown(spelt.letters[0]), _shown(spelt.letters[-1])
    length = _counted(len(spelt.letters), spelt.unit)
    return [
        f"It has {length}",
        f"Ends with {last}",
        f"Starts with {first}",
        f"{length}, starting with {first}",
        f"{length}, starting with {first} and ending with {last}",
    ]


def vague_clues(spelt: Spelling) -> Iterator[str]:
    """Yields an endless series of true clues that reveal very little.

    A clue may not contain the phrase. The last two wordings have no word in common, so one of them
    is always allowed.
    """
    yield f"It is {_counted(spelt.words, 'word')}"
    for letter in dict.fromkeys(spelt.letters[1:-1]):
        yield f"It has the {spelt.unit} {_shown(letter)}"
    for bound in count(len(spelt.letters) + 1):
        yield f"Fewer than {bound} {spelt.unit}s"
        yield f"Under {bound} symbols long"


def _counted(number: int, unit: str) -> str:
    return f"{number} {unit}{'' if number == 1 else 's'}"


def _shown(letter: str) -> str:
    return letter.upper() if letter.upper().lower() == letter else letter


Fits = Callable[[Spelling], bool]

# A letter must be the last word of its clause. Otherwise "starts with a bang" would be read as
# naming the letter A.
_LETTER = r"""(?:the letter |an? )?["“'‘]?(\S)["”'’]?(?=$|[,.;!]| and\b)"""
_UNITS = r"(?:letter|character|symbol)s?\b"
_HINTS: dict[str, Callable[[str], Fits]] = {
    rf"\b(?:start|begin)(?:s|n?ing)? with {_LETTER}": lambda x: lambda s: s.letters[0] == x,
    rf"\bend(?:s|ing)? (?:with|in) {_LETTER}": lambda x: lambda s: s.letters[-1] == x,
    rf"\b(?:has|contains) the {_UNITS} {_LETTER}": lambda x: lambda s: x in s.letters,
    rf"\b(?:fewer than|under) (\d{{1,3}}) {_UNITS}": lambda n: lambda s: len(s.letters) < int(n),
    rf"\b(\d{{1,3}})[ -]{_UNITS}": lambda n: lambda s: len(s.letters) == int(n),
    r"\b(\d{1,3})[ -]words?\b": lambda n: lambda s: s.words == int(n),
}
_FILLER = frozenset({"a", "and", "has", "in", "is", "it", "its", "long", "the", "word"})


def hints_in(clue: str) -> tuple[list[Fits], str]:
    """Splits a clue into tests of a phrase's spelling, and the text that is left over."""
    rest = alpha2digit(clue.lower(), "en", threshold=0)
    hints: list[Fits] = []
    for pattern, hint in _HINTS.items():
        hints += map(hint, re.findall(pattern, rest))
        rest = re.sub(pattern, "", rest)
    if not hints:
        return [], clue
    return hints, "" if _FILLER.issuperset(words(rest)) else rest
