"""What may go into a pack, whether it was read from a file or edited by hand."""

import re
from collections.abc import Iterable, Iterator

from django.conf import settings
from msgspec import Struct

from games.packs.feedback import Warnings, quoted, too_large, too_many
from games.rules.refusal import Refusal
from games.rules.registry import PACK_RULES
from games.rules.text import typed
from games.web.problems import Problem

MOST_ALIASES = MOST_CLUES = 20

# Joiners and direction marks are not among these, since some scripts need them.
_UNSEEN = re.compile("[\u00ad\u200b\u2060\ufeff]")
# The replacement character, or UTF-8 that some other program read as Windows-1252.
_GARBLED = re.compile("\ufffd|Ã[\u00a1-\u00bf]|â€")


class PackPhrase(Struct, frozen=True):
    """`aliases` also count as right guesses. Bots give the `clues`, which run subtle to plain."""

    text: str
    aliases: list[str]
    clues: list[str]


class Draft(Struct, frozen=True):
    """A phrase as it was brought, and where: "Row 12"."""

    place: str
    text: str
    aliases: list[str] = []
    clues: list[str] = []


def checked(drafts: Iterable[Draft], warnings: Warnings) -> list[PackPhrase]:
    phrases: list[PackPhrase] = []
    first_said: dict[str, Draft] = {}
    for draft in _within_limits(drafts):
        said = PACK_RULES.spellings(draft.text)
        if not said:
            warnings.add(f"{draft.place}: {quoted(draft.text)} has no words, and was left out.")
        elif earlier := next((first_said[s] for s in sorted(said) if s in first_said), None):
            warnings.add(
                f"{draft.place}: {quoted(draft.text)} was left out as a duplicate of "
                f"{quoted(earlier.text)} ({earlier.place.lower()})."
            )
        elif len(phrases) == settings.PACK_PHRASES:
            raise too_many(draft.place)
        else:
            first_said |= dict.fromkeys(said, draft)
            phrases.append(_phrase(draft, warnings))
    if len(phrases) < (fewest := PACK_RULES.fewest_phrases):
        detail = f"A pack needs at least {fewest} different phrases, one a row"
        raise Problem(400, "too_few_phrases", f"{detail}; this has {len(phrases)}.")
    return phrases


def one_line(raw: str, *, what: str, limit: int, place: str = "") -> str:
    """Tidied as any typed text is. Blank text comes back empty."""
    try:
        return typed(_UNSEEN.sub("", raw), author="", what=what, limit=limit).value or ""
    except Refusal as refusal:
        if refusal.code == "blank":
            return ""
        where = f"{place}, {quoted(raw)}: " if place else ""
        raise Problem(400, refusal.code, where + refusal.detail) from None


def most_rows() -> int:
    """Room for a full pack with titles and duplicates, and no more."""
    return 2 * settings.PACK_PHRASES + 100


def _within_limits(drafts: Iterable[Draft]) -> list[Draft]:
    """Tidied and measured first, as matching is the slow part."""
    tidied, size = [], 0
    for count, draft in enumerate(drafts):
        if count == most_rows():
            raise too_many(draft.place)
        tidy = _tidy(draft)
        size += sum(len(text.encode()) for text in (tidy.text, *tidy.aliases, *tidy.clues))
        if size > settings.PACK_BYTES:
            raise too_large(f"By {draft.place.lower()}, the text")
        if tidy.text:
            tidied.append(tidy)
        elif rest := tidy.aliases + tidy.clues:
            raise Problem(400, "no_phrase", f"{draft.place} has {quoted(rest[0])} but no phrase.")
    return tidied


def _tidy(draft: Draft) -> Draft:
    def lines(raws: list[str], what: str, limit: int) -> list[str]:
        tidy = (one_line(raw, what=what, limit=limit, place=draft.place) for raw in raws)
        return list(dict.fromkeys(filter(None, tidy)))

    for many, raws, most in (
        ("aliases", draft.aliases, MOST_ALIASES),
        ("clues", draft.clues, MOST_CLUES),
    ):
        if len(raws) > most:
            detail = f"{draft.place} has {len(raws):,} {many}; a phrase can have {most}."
            raise Problem(400, f"too_many_{many}", detail)
    return Draft(
        draft.place,
        one_line(draft.text, what="phrase", limit=settings.GUESS_LENGTH, place=draft.place),
        lines(draft.aliases, "phrase’s alias", settings.GUESS_LENGTH),
        lines(draft.clues, "clue", settings.CLUE_LENGTH),
    )


def _phrase(draft: Draft, warnings: Warnings) -> PackPhrase:
    if garbled := next(filter(_GARBLED.search, (draft.text, *draft.aliases, *draft.clues)), None):
        warnings.add(f"{draft.place}: some letters of {quoted(garbled)} look garbled.")
    return PackPhrase(draft.text, draft.aliases, list(_fair_clues(draft, warnings)))


def _fair_clues(draft: Draft, warnings: Warnings) -> Iterator[str]:
    for clue in draft.clues:
        if PACK_RULES.gives_away(clue, draft.text):
            warnings.add(
                f"{draft.place}: the clue {quoted(clue)} was left out, "
                f"as it gives away {quoted(draft.text)}."
            )
        else:
            yield clue
