"""What we tell someone about their list: warnings, and reasons to refuse it."""

from django.conf import settings
from msgspec import Struct

from games.sentences import Sentence, counted, sentence
from games.web.problems import Problem

MOST_WARNINGS = 100
EXCERPT_LENGTH = 40


class Place(Struct, frozen=True):
    """Where a phrase was found, counting from 1. `item` is set if the whole list is on one row."""

    row: int
    item: int | None = None


class Warnings:
    """Collects what was left out or guessed at. After the first hundred, it only counts them."""

    def __init__(self) -> None:
        self._first: list[Sentence] = []
        self._more = 0

    def add(self, warning: Sentence) -> None:
        if len(self._first) < MOST_WARNINGS:
            self._first.append(warning)
        else:
            self._more += 1

    def listed(self) -> list[str]:
        if not self._more:
            return [*self._first]
        # Translators: This ends a list of warnings that is too long to show in full.
        return [
            *self._first,
            counted("And {count:,} more.", "And {count:,} more.", count=self._more),
        ]


def located(place: Place, for_row: str, for_item: str, /, **params: object) -> Sentence:
    """The one of two sentences that suits `place`. Both are extracted into the catalogue."""
    if place.item is None:
        return Sentence(for_row, None, {"row": place.row, **params})
    return Sentence(for_item, None, {"row": place.row, "item": place.item, **params})


def excerpt(text: str) -> str:
    """The start of some text, long enough to find it by, with unprintable characters blanked."""
    line = "".join(c if c.isprintable() else " " for c in text.strip()[: EXCERPT_LENGTH + 1])
    return f"{line[:EXCERPT_LENGTH]}…" if len(line) > EXCERPT_LENGTH else line


def ambiguous(detail: Sentence) -> Problem:
    return Problem(400, "ambiguous", detail)


def unreadable(detail: Sentence) -> Problem:
    return Problem(400, "unreadable", detail)


def upload_too_large() -> Problem:
    # Translators: {limit} is the sentence that says how large a pack can be.
    detail = sentence("This upload is too large. {limit}", limit=_size_limit())
    return Problem(413, "too_large", detail)


def file_too_large() -> Problem:
    # Translators: {limit} is the sentence that says how large a pack can be.
    detail = sentence("This file is too large. {limit}", limit=_size_limit())
    return Problem(413, "too_large", detail)


def text_too_large(place: Place) -> Problem:
    # Translators: {limit} is the sentence that says how large a pack can be.
    detail = located(
        place,
        "By row {row}, the text is too large. {limit}",
        "By row {row}, item {item}, the text is too large. {limit}",
        limit=_size_limit(),
    )
    return Problem(413, "too_large", detail)


def _size_limit() -> Sentence:
    return counted(
        "A pack can be {megabytes:.3g} MB ({count:,} byte) at most.",
        "A pack can be {megabytes:.3g} MB ({count:,} bytes) at most.",
        count=settings.PACK_BYTES,
        megabytes=settings.PACK_BYTES / 2**20,
    )


def too_many(place: Place) -> Problem:
    if place.item is None:
        detail = counted(
            "Row {row} is past the limit: a pack can have {count:,} phrase.",
            "Row {row} is past the limit: a pack can have {count:,} phrases.",
            count=settings.PACK_PHRASES,
            row=place.row,
        )
    else:
        detail = counted(
            "Row {row}, item {item} is past the limit: a pack can have {count:,} phrase.",
            "Row {row}, item {item} is past the limit: a pack can have {count:,} phrases.",
            count=settings.PACK_PHRASES,
            row=place.row,
            item=place.item,
        )
    return Problem(400, "too_many_phrases", detail)
