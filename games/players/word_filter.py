"""The word filter. It looks at whole words, so that it leaves innocent ones alone."""

import json
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from importlib.metadata import distribution
from pathlib import Path

from games.players import names

_LIST = "glin_profanity/data/dictionaries/english.json"
# These are on the library's list, but are as likely to be said of a garden, a bakery or a harbour.
_INNOCENT = """baby juice, ball kicking, bareback, bastardized, big black, bs, butt, cornhole,
    creampie, domination, escort, eunuch, girl on, hard core, hardcore, hoe, how to kill, huge fat,
    jelly donut, lemon party, mf, mr hands, pegging, poof, scat, shrimping, skeet, snatch,
    snowballing, strap on, suck, sucks, swinger, tainted love, taste my, tied up, tight white, tit,
    tits, tongue in a, tushy, twinkie, undressing, xx, xxx, dick, cock, cocks, pussy, ass"""
# These can be innocent in a sentence, but never as a name.
_NOT_AS_A_NAME = frozenset({"ass", "cock", "cocks", "pussy", "tits"})
# No innocent word holds one of these, so they are looked for inside words too.
_ANYWHERE = re.compile("fuck|nigger(?!ed)|faggot|wetback|cocksuck|bitch|asshole|arsehole")
_STAND_INS = str.maketrans("@4$5031!", "aassoeii")
_LONGEST_ENTRY = 6


def offends(text: str, additions: str, *, name: bool = False) -> bool:
    """Whether text has a blocked word. `additions` are the site's own entries, one a line."""
    barred = _barred(additions) | _NOT_AS_A_NAME if name else _barred(additions)
    if name:
        text = f"{text}. {re.sub('(?<=[a-z])(?=[A-Z])|[0-9_]+', ' ', text)}"
    return any(run in barred or _ANYWHERE.search(run) for run in _runs(_words(text))) or any(
        entry in text for entry in _unspaced(additions)
    )


@lru_cache(maxsize=2)
def _barred(additions: str) -> frozenset[str]:
    # We read glin-profanity's English list directly, because importing the package would load two
    # dozen languages.
    listed = json.loads(Path(str(distribution("glin-profanity").locate_file(_LIST))).read_bytes())
    entries = set(listed["words"]) - {entry.strip() for entry in _INNOCENT.split(",")}
    innocent = {" ".join(_words(entry)) for entry in _INNOCENT.split(",")}
    usual = {" ".join(_words(entry)) for entry in entries} - innocent
    return frozenset(usual | {" ".join(_words(line)) for line in additions.splitlines()}) - {""}


@lru_cache(maxsize=2)
def _unspaced(additions: str) -> list[str]:
    """The entries to look for anywhere in a text: emoji, and scripts that have no spaces."""
    lines = (line.strip() for line in ["🖕", *additions.splitlines()])
    return [line for line in lines if line and unicodedata.east_asian_width(line[0]) == "W"]


def _words(text: str) -> list[str]:
    """Splits text into words, undoing accents, hidden characters and look-alikes of letters."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    seen = (c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    plain = "".join(c if c.isascii() else names.shape(c) for c in seen)
    found = re.findall(r"[\w@$]+(?:[!*&][\w@$]+)*", plain.replace("_", " "))
    return [word if word.isdigit() else word.translate(_STAND_INS) for word in found]


def _runs(words: list[str]) -> Iterator[str]:
    """Yields all that could match an entry.

    That is each word, each word with its stretched letters cut back, each run of a few words, and
    each word that was s p e l t out.
    """
    for start, word in enumerate(words):
        yield re.sub(r"(.)\1{2,}", r"\1", word)
        for end in range(start + 1, min(start + _LONGEST_ENTRY, len(words)) + 1):
            yield " ".join(words[start:end])
    for spelt in re.findall(r"\b\w(?: \w){2,}\b", " ".join(words)):
        yield spelt.replace(" ", "")
