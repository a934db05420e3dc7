"""A gathering's results as CSV: a row for each member, or a row for each phrase of its packs."""

import calendar
import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from uuid import UUID

from msgspec import Struct, field

from events import log
from games.gatherings import storage
from games.gatherings.view import Snapshot
from games.rules.gathering.events import TableScored
from games.rules.gathering.state import Gathering
from games.sentences import sentence
from games.tables.access.text_filter import Reader, TextFilter
from games.web.language import translated

Cell = str | int | None

_MONTHS = "|".join(filter(None, [*calendar.month_name, *calendar.month_abbr, "Sept"]))
# A spreadsheet would read these as a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(rf"[^a-z\x80-\U0010ffff]|(true|false|({_MONTHS})[ ./-]*\d+)$", re.IGNORECASE)
# Where a spreadsheet splits cells at semicolons, what follows one would be a formula too.
_AFTER_A_SEMICOLON = re.compile(r'(?<=;)(?=[\s"]*[=+\-@])')


class Fared(Struct):
    """How one phrase fared. The counts are by player."""

    played: int = 0
    right: Counter[str] = field(default_factory=Counter)
    met: Counter[str] = field(default_factory=Counter)

    def share(self, player: str) -> int | None:
        return _share(self.right[player], self.met[player])


def results(id: UUID, reader: Reader) -> bytes:
    snapshot = Snapshot.load(id)
    now, names = snapshot.gathering, snapshot.filter(reader, own_names=True)
    made_up = [snapshot.filter(reader)] if now.made_up_names else []
    by_phrase, points = _phrases(id, now, names), [played.points for played in now.rounds]
    header = [
        translated(sentence("Name")),
        *(translated(sentence("Made-up name")) for _ in made_up),
        translated(sentence("Rank")),
        translated(sentence("Points")),
        translated(sentence("Rounds played")),
        *(translated(sentence("Round {number}", number=each.number)) for each in now.rounds),
        *by_phrase,
    ]
    rows = (
        [
            *(shown.show(place.name) for shown in (names, *made_up)),
            *(place.rank, place.points, place.rounds),
            *(in_round.get(place.player) for in_round in points),
            *(fared.share(place.player) for fared in by_phrase.values()),
        ]
        for place in snapshot.standings
    )
    return _written([header, *rows])


def phrases(id: UUID, reader: Reader) -> bytes:
    snapshot = Snapshot.load(id)
    header = [
        sentence("Phrase"),
        sentence("Times played"),
        sentence("Guessers"),
        sentence("Got it"),
        sentence("Percent who got it"),
    ]
    rows = (
        [phrase, each.played, each.met.total(), each.right.total(), _total_share(each)]
        for phrase, each in _phrases(id, snapshot.gathering, snapshot.filter(reader)).items()
    )
    return _written([[*map(translated, header)], *rows])


def _phrases(id: UUID, gathering: Gathering, text_filter: TextFilter) -> dict[str, Fared]:
    """The phrases that were played from a pack, with the hardest first."""
    found: dict[str, Fared] = {}
    events = (
        event for step in log.read(storage.CODEC, storage.stream_of(id)) for event in step.events
    )
    for result in (each for e in events if isinstance(e, TableScored) for each in e.phrases):
        if phrase := text_filter.show(result.phrase):
            fared = found.setdefault(phrase, Fared())
            right, missed = (
                [gathering.replaced.get(player, player) for player in players]
                for players in (result.right, result.missed)
            )
            fared.played += 1
            fared.right.update(right)
            fared.met.update(right + missed)
    return dict(sorted(found.items(), key=lambda item: (_total_share(item[1]) or 0, item[0])))


def _total_share(fared: Fared) -> int | None:
    return _share(fared.right.total(), fared.met.total())


def _share(right: int, met: int) -> int | None:
    """As a whole percentage, because spreadsheets disagree on the decimal point."""
    return round(100 * right / met) if met else None


def _written(rows: Iterable[Sequence[Cell]]) -> bytes:
    """Excel needs the byte order mark in order to read UTF-8."""
    file = io.StringIO()
    csv.writer(file).writerows([as_text(c) if isinstance(c, str) else c for c in r] for r in rows)
    return file.getvalue().encode("utf-8-sig")


def as_text(text: str) -> str:
    """Puts an apostrophe before whatever a spreadsheet would otherwise not leave as it is."""
    text = _AFTER_A_SEMICOLON.sub("'", text)
    return f"'{text}" if _NOT_TEXT.match(unicodedata.normalize("NFKC", text)) else text
