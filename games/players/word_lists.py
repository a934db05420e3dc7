"""Makes the word filter's lists from those of glin-profanity, amended by word_lists.toml."""

import hashlib
import json
import re
import tomllib
from functools import cache
from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path

import msgspec
from msgspec import Struct

from games.players.words import words_of

Lists = tuple[set[str], set[str]]
"""The entries to block, and the spellings and phrases that are innocent all the same."""


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    """A language's part of word_lists.toml, which explains the fields."""

    source: str = ""
    dropped: str = ""
    added: str = ""
    innocent: str = ""
    names: str = ""
    not_as_a_name: str = ""


def section_for(language: str) -> str:
    first = language.partition("-")[0].lower()
    return first if first in _sections() else "other"


def for_text(section: str) -> Lists:
    english, own = _sections()["en"], _sections()[section]
    return _blocked(english) | _blocked(own), _entries(english.innocent) | _entries(own.innocent)


def for_names() -> Lists:
    """A word that any language blocks is blocked in a name, unless it is listed as a real one."""
    blocked, innocent, real = set[str](), set[str](), set[str]()
    for section in _sections().values():
        blocked |= _blocked(section) | _entries(section.not_as_a_name)
        innocent |= _entries(section.innocent)
        real |= _entries(section.names)
    return blocked, (innocent - blocked) | real


@cache
def edition() -> str:
    """Changes whenever the lists do, so that no verdict outlives them."""
    lists = [(section, sorted(_blocked(section))) for section in _sections().values()]
    return hashlib.sha256(msgspec.json.encode(lists)).hexdigest()


@cache
def _sections() -> dict[str, Section]:
    text = (files(__package__) / "word_lists.toml").read_text("utf-8")
    return msgspec.convert(tomllib.loads(text), dict[str, Section])


@cache
def _blocked(section: Section) -> set[str]:
    dropped = set(map(_plain, _entries(section.dropped)))
    kept = (entry for entry in _listed(section.source) if _plain(entry) not in dropped)
    return _entries(",".join([*kept, section.added]))


def _listed(source: str) -> list[str]:
    """Reads the library's file directly, because importing it would load two dozen languages."""
    if not source:
        return []
    file = distribution("glin-profanity").locate_file(f"glin_profanity/data/dictionaries/{source}")
    listed: list[str] = json.loads(Path(str(file)).read_bytes())["words"]
    return listed


def _entries(listed: str) -> set[str]:
    """Spells out each "stem(a|b)", and adds a plural in s to each word."""
    entries = set()
    for entry in filter(None, map(str.strip, listed.casefold().split(","))):
        stem, *choices = re.split(r"[()]", " ".join(entry.split()))
        endings, rest = choices or ("", "")
        entries |= {stem + ending + rest for ending in endings.split("|")}
    return entries | {f"{entry}s" for entry in entries if re.search("[^\\Ws]$", entry)}


def _plain(entry: str) -> tuple[str, ...]:
    return tuple(word.plain for word in words_of(entry))
