"""A row of cells, which is what both text files and spreadsheets are read into."""

from collections.abc import Iterable

from msgspec import Struct

from games.packs.phrases import most_rows
from games.packs.warnings_and_errors import Place, too_many, unreadable
from games.sentences import Sentence

MOST_CELLS = 100_000


class Row(Struct, frozen=True):
    """One row's filled cells, by column from 0. `number` counts from 1, as an editor does."""

    number: int
    cells: dict[int, str]
    faults: dict[int, Sentence] = {}
    """By column, why a cell cannot be trusted. That is an error only if the column is used."""

    @classmethod
    def of(cls, number: int, cells: Iterable[str]) -> "Row":
        return cls(number, {at: text for at, cell in enumerate(cells) if (text := bare(cell))})

    @property
    def place(self) -> Place:
        return Place(self.number)

    @property
    def first(self) -> str:
        return next(iter(self.cells.values()))

    def text(self, column: int) -> str:
        if column in self.faults:
            raise unreadable(self.faults[column])
        return self.cells.get(column, "")


def bare(cell: str) -> str:
    return cell.strip().strip("\u200b\u200e\u200f\ufeff").strip()


def filled(rows: Iterable[Row]) -> list[Row]:
    """Leaves out blank rows and ruled lines, and refuses a file as soon as it has too many rows."""
    kept: list[Row] = []
    cells = 0
    for row in rows:
        if any(cell.strip("-=_:|+ ") for cell in row.cells.values()):
            kept.append(row)
            cells += len(row.cells)
        if len(kept) > most_rows() or cells > max(MOST_CELLS, 10 * most_rows()):
            raise too_many(row.place)
    return kept
