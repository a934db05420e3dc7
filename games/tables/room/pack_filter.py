"""Applies the word filter to a table's pack. A large pack makes this slow work."""

import hashlib

from django.core.cache import cache

from games.players import word_filter, word_lists
from games.players.models import SiteSettings
from games.players.word_filter import SiteWords
from games.rules.contract import Pack
from games.rules.refusal import Refusal
from games.rules.registry import PACK_RULES
from games.sentences import Sentence, sentence

VERDICT_SECONDS = 30 * 24 * 3600
_CLEAN = -1


def check(pack: Pack, host: str) -> None:
    """Only a host who owns the pack is told the word, because nobody else may read its phrases."""
    site = SiteSettings.current().words
    read = word_lists.edition(), site, pack.language, pack.name.value, pack.body.value
    key = f"pack-verdict:{hashlib.sha256(repr(read).encode()).hexdigest()}"
    # The cache holds only a row's number, since erasure would not reach a word that was kept there.
    row = cache.get_or_set(key, lambda: _first_refused(pack, site), VERDICT_SECONDS)
    if row is None or row == _CLEAN:
        return
    word = _word_in(_rows(pack)[row], pack.language, site) if host == pack.body.author else None
    raise Refusal("bad_language", _detail(row, word))


def _rows(pack: Pack) -> list[list[str]]:
    """Row 0 is the pack's name."""
    phrases = ([text, *aliases, *clues] for text, aliases, clues in PACK_RULES.rows(pack))
    return [[pack.name.value or ""], *phrases]


def _first_refused(pack: Pack, site: SiteWords) -> int:
    rows = enumerate(_rows(pack))
    return next((row for row, texts in rows if _word_in(texts, pack.language, site)), _CLEAN)


def _word_in(texts: list[str], language: str, site: SiteWords) -> str | None:
    return next(filter(None, (word_filter.in_text(text, language, site) for text in texts)), None)


def _detail(row: int, word: str | None) -> Sentence:
    if word is None:
        return sentence(
            "This pack has a word that the word filter does not allow. "
            "Choose another pack, or turn the filter off."
        )
    if row == 0:
        return sentence("The word filter does not allow “{word}” in this pack's name.", word=word)
    return sentence(
        "The word filter does not allow “{word}”, in row {row} of this pack.", word=word, row=row
    )
