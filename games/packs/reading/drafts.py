"""Takes the phrases, aliases and clues out of their cells, and warns of what it leaves out."""

import re
from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from games.packs.phrases import Draft, most_rows
from games.packs.reading import bullets
from games.packs.reading.columns import Layout
from games.packs.reading.delimited import items
from games.packs.reading.rows import Row, bare
from games.packs.warnings_and_errors import Place, Warnings, ambiguous, excerpt, located, unreadable
from games.sentences import sentence


def drafts(layout: Layout, warnings: Warnings) -> list[Draft]:
    rows = [row for row in layout.body if not _left_out_as_heading(row, warnings)]
    named = layout.chosen or (layout.header and len(layout.header.cells) > 1)
    if not named and 0 < len(rows) <= 2 and len(line := _items(rows[-1])) > 2:
        _check_types(layout, set(rows[-1].cells), warnings)
        read = _one_line(rows, line, warnings)
    elif layout.doubt:
        raise ambiguous(layout.doubt)
    else:
        used = {at for at, role in layout.roles.items() if role != "ignore"}
        _check_types(layout, used, warnings)
        _warn_of_unused(layout, rows, warnings)
        read = _table(layout, rows, is_list=not named and "clue" not in layout.roles.values())
    return [_on_one_line(draft, warnings) for draft in bullets.unmarked(list(read), warnings)]


def _left_out_as_heading(row: Row, warnings: Warnings) -> bool:
    if heading := len(row.cells) == 1 and bullets.is_heading(row.first):
        # Translators: A heading is the title of one section of a list.
        warnings.add(sentence("Row {row}: “{text}” was left out as a heading.", **row.cited))
    return heading


def _items(row: Row) -> list[str]:
    cells = items(row.first) if len(row.cells) == 1 else row.cells.values()
    return list(islice(filter(None, map(bare, cells)), most_rows() + 1))


def _one_line(rows: list[Row], line: list[str], warnings: Warnings) -> Iterator[Draft]:
    for above in rows[:-1]:
        if len(_items(above)) > 1:
            raise ambiguous(
                sentence(
                    "Row {row} and the next each hold several things. "
                    "Put one phrase on each row, or all of them on one.",
                    row=above.number,
                )
            )
        warnings.add(bullets.left_out_as_title(Place(above.number), above.first))
    for count, item in enumerate(line, 1):
        yield Draft(Place(rows[-1].number, count), item)


def _table(layout: Layout, rows: list[Row], *, is_list: bool) -> Iterator[Draft]:
    aliases, clues = layout.holding("alias"), layout.holding("clue")
    title = layout.header.cells.get(clues[0], "") if layout.header and clues else ""
    for row in rows:
        texts = [text for at, text in row.cells.items() if layout.roles.get(at) == "phrase"]
        if is_list and not texts and not bullets.are_markers([row.first]):
            texts = [row.first]  # This row lacks the number that the others have.
        for text in texts or [""]:
            alias_cells, clue_cells = (
                [row.cells.get(at, "") for at in c] for c in (aliases, clues)
            )
            found = _aliases(alias_cells, text), _clues(clue_cells, title)
            if text or any(found):
                yield Draft(Place(row.number), text, *found)


def _aliases(cells: list[str], phrase: str) -> list[str]:
    found = []
    for cell in cells:
        # If the phrase has a comma, its aliases may too, so commas do not separate them.
        commas = len(cells) == 1 and "," not in phrase and not re.search("[|;\n]", cell)
        found += re.split(r",(?!\d{3}\b)|[、，،]| / " if commas else "[|;\n]", cell)
    return _given(found)


def _clues(cells: list[str], title: str) -> list[str]:
    if len(cells) == 1:
        cells = re.split("[|\n]", cells[0])
        if len(cells) == 1 and re.search(r"s\b", title, re.IGNORECASE):
            cells = cells[0].split(";")
        if len(cells) > 1:
            cells = [bullets.unmarked_clue(bare(cell)) for cell in cells]
    return _given(cells)


def _given(cells: list[str]) -> list[str]:
    """Leaves out empty cells, and what people and programs write to mean "none"."""
    nothing = {"", "-", "–", "—", "n/a", "null", "nan", "\\n"}
    return [cell for cell in map(bare, cells) if cell.lower() not in nothing]


def _check_types(layout: Layout, used: set[int], warnings: Warnings) -> None:
    """A spreadsheet stores a date or a number apart from how it is shown, and we get only that."""
    rows = {row.number for row in layout.body}
    cells = [cell for cell in layout.grid.not_text if cell[0] in rows and cell[1] in used]
    for row, at, _, kind in cells:
        if kind == "date":
            detail = sentence(
                "Row {row}: cell {cell} has been turned into a date or a time. "
                "Format the cell as text and type it again.",
                row=row,
                cell=f"{_letters(at)}{row}",
            )
            raise unreadable(detail)
    for row, _, text, _ in cells[:1]:
        warnings.add(
            sentence("Row {row}: numbers such as {text} lose their format.", row=row, text=text)
        )


def _warn_of_unused(layout: Layout, rows: list[Row], warnings: Warnings) -> None:
    unused = {at: row for row in reversed(rows) for at in row.cells if at not in layout.roles}
    titles = layout.header.cells if layout.header else {}
    for at, row in sorted(unused.items()):
        warnings.add(
            sentence(
                "The column “{title}” was left out (row {row} has “{text}”).",
                title=excerpt(titles.get(at) or _letters(at)),
                row=row.number,
                text=excerpt(row.cells[at]),
            )
        )


def _letters(column: int) -> str:
    """A column's name in a spreadsheet."""
    return (_letters(column // 26 - 1) if column > 25 else "") + chr(ord("A") + column % 26)


def _on_one_line(draft: Draft, warnings: Warnings) -> Draft:
    if "\n" in draft.text:
        warnings.add(
            located(
                draft.place,
                "Row {row}: the lines of “{text}” were joined as one phrase.",
                "Row {row}, item {item}: the lines of “{text}” were joined as one phrase.",
                text=excerpt(draft.text),
            )
        )
    wrapped = re.fullmatch("“([^“”]+)”", draft.text)
    return replace(draft, text=wrapped[1]) if wrapped else draft
