"""What we tell someone about their list: warnings, and reasons to refuse it."""

from django.conf import settings

from games.web.problems import Problem

MOST_WARNINGS = 100
QUOTED_LENGTH = 40


class Warnings:
    """Whatever was left out or guessed at. Past a hundred, they are only counted."""

    def __init__(self) -> None:
        self._first: list[str] = []
        self._more = 0

    def add(self, sentence: str) -> None:
        if len(self._first) < MOST_WARNINGS:
            self._first.append(sentence)
        else:
            self._more += 1

    def listed(self) -> list[str]:
        return self._first + ([f"And {self._more:,} more."] if self._more else [])


def quoted(text: str) -> str:
    """Enough of some text to find it by, with nothing in it that could not be sent."""
    line = "".join(c if c.isprintable() else " " for c in text.strip()[: QUOTED_LENGTH + 1])
    return f"“{line[:QUOTED_LENGTH]}…”" if len(line) > QUOTED_LENGTH else f"“{line}”"


def ambiguous(detail: str) -> Problem:
    return Problem(400, "ambiguous", detail)


def unreadable(detail: str) -> Problem:
    return Problem(400, "unreadable", detail)


def too_large(what: str) -> Problem:
    limit = f"{settings.PACK_BYTES / 2**20:.3g} MB ({settings.PACK_BYTES:,} bytes)"
    return Problem(413, "too_large", f"{what} is too large. A pack can be {limit} at most.")


def too_many(place: str) -> Problem:
    detail = f"{place} is past the limit: a pack can have {settings.PACK_PHRASES:,} phrases."
    return Problem(400, "too_many_phrases", detail)
