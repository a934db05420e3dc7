"""Reads the mansion from its floor plan in boards/."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from msgspec import Struct

from games.rules.cake.pieces import Token

STANDARD = "mansion-1"

Colour = Literal["yellow", "white", "black"]
COLOURS: dict[str, Colour] = {"Y": "yellow", "W": "white", "o": "black"}
FURNITURE_MARK, CENTRE_MARK = "#", "*"


class Cell(Struct, frozen=True):
    """A square of the grid, counted from the top left."""

    x: int
    y: int


class Space(Struct, frozen=True):
    """A footprint. A wall stands between it and any neighbouring one that it has no link to."""

    id: str
    colour: Colour
    links: tuple[str, ...]
    furniture: str | None
    """On a yellow footprint, this is the furniture that stopping here lets a player look under."""
    x: int
    y: int
    area: str | None
    """The id of its room or hall, or null if it is in a corridor."""


class Area(Struct, frozen=True):
    """A rectangle of cells."""

    id: str
    name: str
    x: int
    y: int
    width: int
    height: int

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell.x - self.x < self.width and 0 <= cell.y - self.y < self.height


class MansionRoom(Area, frozen=True):
    furniture: str
    furniture_at: Cell


@dataclass(frozen=True, eq=False)
class Board:
    """The mansion. There is one object for each edition, so caches can compare it by identity."""

    columns: int
    rows: int
    spaces: Mapping[str, Space]
    starts: Mapping[str, str]
    rooms: tuple[MansionRoom, ...]
    halls: tuple[Area, ...]
    centre: tuple[Cell, ...]

    def look_from(self, space: str, pawn: str) -> Token | None:
        """What stopping this pawn here lets its mover look under."""
        footprint = self.spaces[space]
        return pawn if footprint.colour == "white" else footprint.furniture


@cache
def mansion(edition: str) -> Board:
    return drawn((files(__package__) / "boards" / f"{edition}.toml").read_text("utf-8"))


def drawn(source: str) -> Board:
    data = tomllib.loads(source)
    lines = data["plan"].splitlines()
    # Cells are at the even rows and columns of the drawing, and links lie between them.
    marks = {(x, y): mark for y, line in enumerate(lines) for x, mark in enumerate(line)}
    cells = {Cell(x // 2, y // 2): mark for (x, y), mark in marks.items() if x % 2 == y % 2 == 0}
    rooms = tuple(_room(key, entry, cells) for key, entry in data["rooms"].items())
    halls = tuple(Area(*_area(key, entry)) for key, entry in data["halls"].items())

    spaces = {}
    for cell, mark in cells.items():
        if colour := COLOURS.get(mark):
            area = next((area for area in (*rooms, *halls) if area.holds(cell)), None)
            furniture = area.furniture if isinstance(area, MansionRoom) else None
            spaces[_name(cell)] = Space(
                id=_name(cell),
                colour=colour,
                links=tuple(_links(cell, marks)),
                furniture=furniture if colour == "yellow" else None,
                x=cell.x,
                y=cell.y,
                area=area.id if area else None,
            )

    centre = tuple(cell for cell, mark in cells.items() if mark == CENTRE_MARK)
    columns, rows = 1 + max(cell.x for cell in cells), 1 + max(cell.y for cell in cells)
    return Board(columns, rows, spaces, data["starts"], rooms, halls, centre)


def _links(cell: Cell, marks: Mapping[tuple[int, int], str]) -> Iterator[str]:
    for dx, dy in ((0, -1), (-1, 0), (1, 0), (0, 1)):
        if marks.get((2 * cell.x + dx, 2 * cell.y + dy)) in ("-", "|"):
            yield _name(Cell(cell.x + dx, cell.y + dy))


def _area(id: str, entry: Mapping[str, Any]) -> tuple[str, str, int, int, int, int]:
    first, last = (Cell(ord(name[0]) - ord("a"), int(name[1:]) - 1) for name in entry["corners"])
    return id, entry["name"], first.x, first.y, last.x - first.x + 1, last.y - first.y + 1


def _room(id: str, entry: Mapping[str, Any], cells: Mapping[Cell, str]) -> MansionRoom:
    bounds = _area(id, entry)
    area = Area(*bounds)
    (at,) = (cell for cell, mark in cells.items() if mark == FURNITURE_MARK and area.holds(cell))
    return MansionRoom(*bounds, entry["furniture"], at)


def _name(cell: Cell) -> str:
    return f"{chr(ord('a') + cell.x)}{cell.y + 1}"
