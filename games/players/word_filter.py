"""The word filter. It looks at whole words, so that it leaves innocent ones alone."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from msgspec import Struct

from games.players import word_lists
from games.players.words import Span, Word, parts_of, words_of
from games.sentences import Sentence, sentence

# No innocent word holds one of these, so they are looked for inside words too.
_ANYWHERE = re.compile(
    "fuck|nigger(?!ed|ing)|faggot|wetback|cocksuck|bitch(?!e\\b)|asshole|arsehole"
    "|arschloch|hurensohn|gilipoll|hijo?deputa|filsdepute"
)


class SiteWords(Struct, frozen=True):
    """What a site's moderators have added to the filter and taken out of it, one entry a line."""

    blocked: str = ""
    allowed: str = ""


def in_text(text: str, language: str, site: SiteWords) -> str | None:
    """The first blocked word or phrase, as it was typed. `language` is a BCP 47 tag."""
    return _first(text, [words_of(text)], _for_text(word_lists.section_for(language)), site)


def in_name(name: str, site: SiteWords) -> str | None:
    """As `in_text`, but in every language, since a name is seen at every table."""
    return _first(name, [words_of(name), parts_of(name)], _for_names(), site)


def refusal_of_a_name(word: str) -> Sentence:
    return sentence("A name cannot have “{word}” in it.", word=word)


class Entries:
    """Words and phrases to look for. An `exact` entry matches only with the accents that it has."""

    def __init__(self, entries: Iterable[str], *, exact: bool = False) -> None:
        self._exact = exact
        self._entries = {tuple(self._spelt(words_of(entry))) for entry in entries} - {()}
        self._lengths: dict[str, set[int]] = {}
        for entry in self._entries:
            self._lengths.setdefault(entry[0], set()).add(len(entry))

    def spans(self, words: list[Word]) -> Iterator[Span]:
        spelt = self._spelt(words)
        for at, word in enumerate(spelt):
            for length in self._lengths.get(word, ()):
                if at + length <= len(words) and tuple(spelt[at : at + length]) in self._entries:
                    yield words[at].start, words[at + length - 1].end

    def _spelt(self, words: list[Word]) -> list[str]:
        return [word.exact if self._exact else word.plain for word in words]


class UsualEntries(Struct, frozen=True):
    blocked: Entries
    innocent: Entries


class SiteEntries(Struct, frozen=True):
    blocked: Entries
    allowed: Entries
    blocked_unspaced: list[str]
    allowed_unspaced: list[str]


def _first(text: str, splits: list[list[Word]], usual: UsualEntries, site: SiteWords) -> str | None:
    """A site's allowed words outrank its blocked ones, and both outrank the usual lists."""
    own = _of_site(site)
    readings = [reading for words in splits for reading in _readings(words)]
    found = _spans(usual.blocked, readings)
    found += [(w.start, w.end) for words in readings for w in words if _ANYWHERE.search(w.plain)]
    found = _outside(found, _spans(usual.innocent, readings)) if found else []
    found += _spans(own.blocked, readings) + _anywhere(own.blocked_unspaced, text)
    if found:
        found = _outside(
            found, _spans(own.allowed, readings) + _anywhere(own.allowed_unspaced, text)
        )
    if not found:
        return None
    start, end = min(found)
    return text[start:end]


def _readings(words: list[Word]) -> Iterator[list[Word]]:
    """The words as they are, with stretched letters cut back, and those that are s p e l t out."""
    yield words
    if (cut := [word.unstretched() for word in words]) != words:
        yield cut
    lengths = "".join("1" if len(word.plain) == 1 else " " for word in words)
    for run in re.finditer("1{3,}", lengths):
        yield [Word.joined(words[run.start() : run.end()])]


def _spans(entries: Entries, readings: list[list[Word]]) -> list[Span]:
    return [span for words in readings for span in entries.spans(words)]


def _anywhere(entries: list[str], text: str) -> list[Span]:
    present = (entry for entry in entries if entry in text)
    return [found.span() for entry in present for found in re.finditer(re.escape(entry), text)]


def _outside(found: list[Span], excused: list[Span]) -> list[Span]:
    return [(a, b) for a, b in found if not any(start <= a and b <= end for start, end in excused)]


@cache
def _for_text(section: str) -> UsualEntries:
    blocked, innocent = word_lists.for_text(section)
    return UsualEntries(Entries(blocked), Entries(innocent, exact=True))


@cache
def _for_names() -> UsualEntries:
    blocked, innocent = word_lists.for_names()
    return UsualEntries(Entries(blocked), Entries(innocent, exact=True))


@lru_cache(maxsize=2)
def _of_site(site: SiteWords) -> SiteEntries:
    blocked, allowed = ["🖕", *site.blocked.splitlines()], site.allowed.splitlines()
    return SiteEntries(
        Entries(blocked), Entries(allowed, exact=True), _unspaced(blocked), _unspaced(allowed)
    )


def _unspaced(entries: list[str]) -> list[str]:
    """The entries to look for anywhere in a text: emoji, and scripts that have no spaces."""
    lines = (line.strip() for line in entries)
    return [line for line in lines if line and unicodedata.east_asian_width(line[0]) == "W"]
