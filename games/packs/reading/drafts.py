"""Takes the phrases, aliases and clues out of their cells, and warns of what it leaves out."""

import re
from collections.abc import Iterator
from itertools import islice

from games.packs.phrases import Draft, most_rows
from games.packs.reading import bullets, header
from games.packs.reading.columns import Layout
from games.packs.reading.delimited import items
from games.packs.reading.rows import Row, bare
from games.packs.warnings_and_errors import Place, Warnings, ambiguous, excerpt, unreadable
from games.sentences import sentence

_NOTHING = {"", "-", "–", "—", "n/a", "null", "nan", "\\n"}


def drafts(layout: Layout, warnings: Warnings) -> list[Draft]:
    rows = [row for row in layout.body if not bullets.left_out_as_heading(row, warnings)]
    lines = list(map(_items, rows)) if len(rows) <= 2 and not layout.named else []
    on_one_line = lines and len(lines[-1]) > 2 and all(len(line) == 1 for line in lines[:-1])
    if layout.doubt and not on_one_line:
        raise ambiguous(layout.doubt)
    _check_cells(layout, rows, warnings)
    if not on_one_line:
        return bullets.unmarked(list(_table(layout, rows, warnings)), warnings)
    for above in rows[:-1]:
        warnings.add(bullets.left_out_as_title(above.number, above.first))
    line = [Draft(Place(rows[-1].number, count), item) for count, item in enumerate(lines[-1], 1)]
    return bullets.unmarked(line, warnings)


def _items(row: Row) -> list[str]:
    cells = items(row.first) if len(row.cells) == 1 else row.cells.values()
    return list(islice(filter(None, map(bare, cells)), most_rows() + 1))


def _table(layout: Layout, rows: list[Row], warnings: Warnings) -> Iterator[Draft]:
    roles = layout.roles
    ranked = sorted(roles, key=lambda at: (header.rank_of(layout.titles.get(at, "")), at))
    aliases, clues = ([at for at in ranked if roles[at] == role] for role in ("alias", "clue"))
    title = layout.titles.get(clues[0], "") if clues else ""
    for row in rows:
        texts = [text for at, text in row.cells.items() if roles.get(at) == "phrase"]
        if not (texts or layout.named or clues or bullets.are_markers([row.first])):
            texts = [row.first]  # This row lacks the number that the others have.
        if clues and len(row.cells) == 1 and not layout.named:
            # Quizlet writes the later lines of a meaning as if they were cards.
            warnings.add(sentence("Row {row}: “{text}” has no clue beside it.", **row.cited))
        for text in texts or [""]:
            cells = [[row.cells.get(at, "") for at in columns] for columns in (aliases, clues)]
            found = _aliases(cells[0], text), _clues(cells[1], title)
            if text or any(found):
                yield Draft(Place(row.number), re.sub(r"\A“([^“”]+)”\Z", r"\1", text), *found)


def _aliases(cells: list[str], phrase: str) -> list[str]:
    # If the phrase has a comma, its aliases may too, so commas do not separate them.
    commas = len(cells) == 1 and "," not in phrase and not re.search("[|;\n]", cells[0])
    between = r",(?!\d{3}\b)|[、，،]| / " if commas else "[|;\n]"
    return _given([alias for cell in cells for alias in re.split(between, cell)])


def _clues(cells: list[str], title: str) -> list[str]:
    if len(cells) != 1:
        return _given(cells)
    parts = re.split("[|\n]", cells[0])
    if len(parts) == 1 and re.search(r"s\b", title, re.IGNORECASE):
        parts = cells[0].split(";")
    return _given([bullets.unmarked_clue(bare(part)) for part in parts] if parts[1:] else parts)


def _given(cells: list[str]) -> list[str]:
    """Leaves out empty cells, and what people and programs write to mean "none"."""
    return [cell for cell in map(bare, cells) if cell.lower() not in _NOTHING]


def _check_cells(layout: Layout, rows: list[Row], warnings: Warnings) -> None:
    cells = [(row.number, at, text) for row in rows for at, text in row.cells.items()]
    used = [cell for cell in cells if layout.roles.get(cell[1], "ignore") != "ignore"]
    # A spreadsheet stores a date or a number apart from how it is shown, and we get only that.
    first = {layout.grid.kinds.get((n, at)): {"row": n, "text": t} for n, at, t in used[::-1]}
    if cell := first.get("date"):
        detail = sentence(
            "Row {row}: a cell has been turned into the date or time {text}. "
            "Format the cell as text and type it again.",
            **cell,
        )
        raise unreadable(detail)
    if cell := first.get("number"):
        warnings.add(sentence("Row {row}: numbers such as {text} lose their format.", **cell))
    unused = {at: (row, text) for row, at, text in cells[::-1] if at not in layout.roles}
    for at, (row, text) in sorted(unused.items()):
        detail = sentence(
            "The column “{title}” was left out (row {row} has “{text}”).",
            title=excerpt(layout.titles.get(at, str(at + 1))),
            row=row,
            text=excerpt(text),
        )
        warnings.add(detail)
