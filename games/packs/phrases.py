"""Checks and tidies a pack's phrases, whether they came from a file or from the editor."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from django.conf import settings
from msgspec import Struct

from games.packs.repeats import repeat_key
from games.packs.warnings_and_errors import (
    Place,
    Warnings,
    excerpt,
    located,
    text_too_large,
    too_many,
)
from games.rules.refusal import Refusal
from games.rules.registry import PACK_RULES
from games.rules.text import typed
from games.sentences import Sentence, counted, sentence
from games.web.problems import Problem

MOST_ALIASES = MOST_CLUES = 20

# These invisible characters are dropped. Joiners and direction marks are kept, because some scripts
# need them.
_UNSEEN = re.compile("[\u00ad\u200b\u2060\ufeff]")
# This finds the replacement character, and UTF-8 that another program read as Windows-1252.
_GARBLED = re.compile("\ufffd|Ã[\u00a1-\u00bf]|â€")


class PackPhrase(Struct, frozen=True):
    """A phrase. Its `aliases` also count as right guesses. Bots give its `clues`, which are in
    order from the subtlest to the plainest.
    """

    text: str
    aliases: list[str]
    clues: list[str]


class Draft(Struct, frozen=True):
    """A phrase that has not been checked yet, and where it was found."""

    place: Place
    text: str
    aliases: list[str] = []
    clues: list[str] = []


def checked(drafts: Iterable[Draft], language: str, warnings: Warnings) -> list[PackPhrase]:
    phrases: list[PackPhrase] = []
    first_said: dict[str, Draft] = {}
    for draft in _within_limits(drafts):
        key = repeat_key(draft.text, language)
        if not _has_words(draft.text):
            warnings.add(_no_words(draft))
        elif earlier := first_said.get(key):
            warnings.add(_duplicate(draft, earlier))
        elif len(phrases) == settings.PACK_PHRASES:
            raise too_many(draft.place)
        else:
            first_said[key] = draft
            phrases.append(_phrase(draft, language, warnings))
    if len(phrases) < (fewest := PACK_RULES.fewest_phrases):
        detail = counted(
            "A pack needs at least {count} phrase, one a row; this has {found}.",
            "A pack needs at least {count} different phrases, one a row; this has {found}.",
            count=fewest,
            found=len(phrases),
        )
        raise Problem(400, "too_few_phrases", detail)
    return phrases


def _has_words(text: str) -> bool:
    """An emoji counts as a word."""
    return any(sign.isalnum() or unicodedata.category(sign) == "So" for sign in text)


def _no_words(draft: Draft) -> Sentence:
    return located(
        draft.place,
        "Row {row}: “{text}” has no words, and was left out.",
        "Row {row}, item {item}: “{text}” has no words, and was left out.",
        text=excerpt(draft.text),
    )


def _duplicate(draft: Draft, earlier: Draft) -> Sentence:
    return located(
        draft.place,
        "Row {row}: “{text}” was left out as a duplicate of “{earlier}” (row {earlier_row}).",
        "Row {row}, item {item}: “{text}” was left out as a duplicate of “{earlier}” "
        "(row {earlier_row}, item {earlier_item}).",
        text=excerpt(draft.text),
        earlier=excerpt(earlier.text),
        earlier_row=earlier.place.row,
        earlier_item=earlier.place.item,
    )


def one_line(raw: str, *, what: str, limit: int, place: Place | None = None) -> str:
    """Tidies text as all typed text is tidied, except that blank text comes back empty."""
    try:
        return typed(_UNSEEN.sub("", raw), author="", what=what, limit=limit).value or ""
    except Refusal as refusal:
        if refusal.code == "blank":
            return ""
        detail = refusal.detail
        if place:
            # Translators: {reason} is a whole sentence, which says why the text was refused.
            detail = located(
                place,
                "Row {row}, “{text}”: {reason}",
                "Row {row}, item {item}, “{text}”: {reason}",
                text=excerpt(raw),
                reason=detail,
            )
        raise Problem(400, refusal.code, detail) from None


def most_rows() -> int:
    """How many rows are read at most: enough for a full pack, with titles and duplicates."""
    return 2 * settings.PACK_PHRASES + 100


def _within_limits(drafts: Iterable[Draft]) -> list[Draft]:
    """Tidies the drafts and checks their size before the slow check of their clues begins."""
    tidied, size = [], 0
    for count, draft in enumerate(drafts):
        if count == most_rows():
            raise too_many(draft.place)
        tidy = _tidy(draft)
        size += sum(len(text.encode()) for text in (tidy.text, *tidy.aliases, *tidy.clues))
        if size > settings.PACK_BYTES:
            raise text_too_large(draft.place)
        if tidy.text:
            tidied.append(tidy)
        elif rest := tidy.aliases + tidy.clues:
            detail = sentence(
                "Row {row} has “{text}” but no phrase.", row=draft.place.row, text=excerpt(rest[0])
            )
            raise Problem(400, "no_phrase", detail)
    return tidied


def _tidy(draft: Draft) -> Draft:
    def lines(raws: list[str], what: str, limit: int) -> list[str]:
        tidy = (one_line(raw, what=what, limit=limit, place=draft.place) for raw in raws)
        return list(dict.fromkeys(filter(None, tidy)))

    if len(draft.aliases) > MOST_ALIASES:
        detail = counted(
            "Row {row} has {count:,} alias; a phrase can have {limit}.",
            "Row {row} has {count:,} aliases; a phrase can have {limit}.",
            count=len(draft.aliases),
            row=draft.place.row,
            limit=MOST_ALIASES,
        )
        raise Problem(400, "too_many_aliases", detail)
    if len(draft.clues) > MOST_CLUES:
        detail = counted(
            "Row {row} has {count:,} clue; a phrase can have {limit}.",
            "Row {row} has {count:,} clues; a phrase can have {limit}.",
            count=len(draft.clues),
            row=draft.place.row,
            limit=MOST_CLUES,
        )
        raise Problem(400, "too_many_clues", detail)
    return Draft(
        draft.place,
        one_line(draft.text, what="phrase", limit=settings.GUESS_LENGTH, place=draft.place),
        lines(draft.aliases, "phrase’s alias", settings.GUESS_LENGTH),
        lines(draft.clues, "clue", settings.CLUE_LENGTH),
    )


def _phrase(draft: Draft, language: str, warnings: Warnings) -> PackPhrase:
    if garbled := next(filter(_GARBLED.search, (draft.text, *draft.aliases, *draft.clues)), None):
        warnings.add(
            located(
                draft.place,
                "Row {row}: some letters of “{text}” look garbled.",
                "Row {row}, item {item}: some letters of “{text}” look garbled.",
                text=excerpt(garbled),
            )
        )
    return PackPhrase(draft.text, draft.aliases, list(_fair_clues(draft, language, warnings)))


def _fair_clues(draft: Draft, language: str, warnings: Warnings) -> Iterator[str]:
    for clue in draft.clues:
        if PACK_RULES.gives_away(clue, draft.text, language):
            warnings.add(
                sentence(
                    "Row {row}: the clue “{clue}” was left out, as it gives away “{text}”.",
                    row=draft.place.row,
                    clue=excerpt(clue),
                    text=excerpt(draft.text),
                )
            )
        else:
            yield clue
