"""Rows of cells, which is what both text files and spreadsheets are read into."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from games.packs.phrases import most_rows
from games.packs.warnings_and_errors import Place, excerpt, too_many
from games.sentences import Sentence

MOST_CELLS = 100_000

Role = Literal["phrase", "alias", "clue", "ignore"]


class Choice(Struct, frozen=True):
    """What the host has said about a file. Whatever is None is worked out from the file."""

    separator: str | None = None
    header: bool | None = None
    columns: list[Role] | None = None


class Row(Struct, frozen=True):
    """One row's filled cells, by column from 0. `number` counts from 1, as an editor does."""

    number: int
    cells: dict[int, str]

    @classmethod
    def of(cls, number: int, cells: Iterable[str]) -> "Row":
        return cls(number, {at: text for at, cell in enumerate(cells) if (text := bare(cell))})

    @property
    def first(self) -> str:
        return next(iter(self.cells.values()))

    @property
    def cited(self) -> dict[str, object]:
        """The values with which a sentence points at this row."""
        return {"row": self.number, "text": excerpt(self.first)}


class Grid(Struct, frozen=True):
    rows: list[Row]
    separator: str | None = None
    cards: bool = True
    """Whether two columns with no header are a term and its meaning."""
    doubt: Sentence | None = None
    """Why the host must say what the columns hold."""
    has_header: bool = False
    kinds: dict[tuple[int, int], str] = {}
    """Whether a spreadsheet's cell holds `text`, a `number` or a `date`, by row and column."""


def bare(cell: str) -> str:
    return cell.strip().strip("\u200b\u200e\u200f\ufeff").strip()


def filled(rows: Iterable[Row]) -> list[Row]:
    """Leaves out blank rows and ruled lines, and refuses a file as soon as it has too many rows."""
    kept, cells = [], 0
    for row in rows:
        if any(cell.strip("-=_:|+ ") for cell in row.cells.values()):
            kept.append(row)
            cells += len(row.cells)
        if len(kept) > most_rows() or cells > max(MOST_CELLS, 10 * most_rows()):
            raise too_many(Place(row.number))
    return kept
