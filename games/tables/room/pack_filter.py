"""Applies the word filter to a table's pack. A large pack makes this slow work."""

import hashlib

from django.core.cache import cache

from games.players import word_filter
from games.players.models import SiteSettings
from games.rules.contract import Pack
from games.rules.refusal import Refusal
from games.sentences import sentence
from games.tables.access import restrictions

VERDICT_SECONDS = 30 * 24 * 3600


def check(pack: Pack, public: bool) -> None:
    if not _offends(pack):
        return
    if public:
        raise Refusal(*restrictions.BAD_LANGUAGE)
    detail = sentence(
        "This pack has a word that the word filter does not allow. "
        "Choose another pack, or turn the filter off."
    )
    raise Refusal("bad_language", detail)


def _offends(pack: Pack) -> bool:
    text = f"{pack.name.value}. {pack.body.value}"
    blocked_words = SiteSettings.current().blocked_words
    digest = hashlib.sha256(repr((blocked_words, text)).encode()).hexdigest()
    verdict = cache.get_or_set(
        f"pack-offends:{digest}", lambda: word_filter.offends(text, blocked_words), VERDICT_SECONDS
    )
    return bool(verdict)
