"""Decides which cells are phrases, aliases and clues, and warns of those that it leaves out."""

import re
from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace
from openpyxl.utils import get_column_letter

from games.packs.phrases import Draft, most_rows
from games.packs.reading import header
from games.packs.reading.bullets import (
    is_heading,
    is_marker,
    left_out_as_title,
    unmarked,
    unmarked_clue,
)
from games.packs.reading.delimited import items
from games.packs.reading.header import Column, Header
from games.packs.reading.rows import Row, bare
from games.packs.warnings_and_errors import Place, Warnings, ambiguous, excerpt, located
from games.sentences import sentence


def drafts(rows: list[Row], warnings: Warnings) -> list[Draft]:
    found = header.find(rows)
    if found:
        start = rows.index(found.row)
        for row in rows[:start]:
            warnings.add(
                sentence(
                    "Row {row}: “{text}” was left out, being above the header.",
                    row=row.number,
                    text=excerpt(row.first),
                )
            )
        rows = [row for row in rows[start:] if row.cells != found.row.cells]
        if not found.certain:
            warnings.add(
                # Translators: A header is the row that names the columns.
                sentence(
                    "Row {row}: “{text}” was taken for a header.",
                    row=found.row.number,
                    text=excerpt(found.row.first),
                )
            )
    rows = list(_without_headings(rows, warnings))
    if found and len(found.columns) > 1:
        read = _table(found, rows, warnings)
    elif 0 < len(rows) <= 2 and len(line := _items(rows[-1])) > 2:
        read = _one_line(rows, line, warnings)
    else:
        read = _list(rows)
    return [_on_one_line(draft, warnings) for draft in unmarked(list(read), warnings)]


def _without_headings(rows: list[Row], warnings: Warnings) -> Iterator[Row]:
    for row in rows:
        if len(row.cells) == 1 and is_heading(row.first):
            warnings.add(
                # Translators: A heading is the title of one section of a list.
                sentence(
                    "Row {row}: “{text}” was left out as a heading.",
                    row=row.number,
                    text=excerpt(row.first),
                )
            )
        else:
            yield row


def _list(rows: list[Row]) -> Iterator[Draft]:
    """Reads a list that has no header: one phrase a row, perhaps after a cell of numbering."""
    pairs = [row for row in rows if len(row.cells) > 1]
    numbered = all(is_marker(row.first) for row in pairs) and len(pairs) > len(rows) / 2
    for row in rows:
        columns = list(row.cells)
        if numbered and len(columns) > 1:
            # The number is replaced by a bullet, so that `unmarked` can still recognise a title by
            # its having none.
            marker, columns = "• ", columns[1:]
        else:
            marker = ""
        if len(columns) > 1:
            first, second = (excerpt(row.cells[column]) for column in columns[:2])
            raise ambiguous(
                # Translators: Keep the columns' names in English, because the site looks for them.
                sentence(
                    "Row {row} has both “{first}” and “{second}”, and no header says what they "
                    "are. Put one phrase on each row, or name the columns in a first row, such as "
                    "“phrase, aliases, clues”.",
                    row=row.number,
                    first=first,
                    second=second,
                )
            )
        if not (numbered and not marker and is_marker(row.first)):
            yield Draft(row.place, marker + row.text(columns[0]))


def _items(row: Row) -> list[str]:
    cells = [row.text(column) for column in row.cells]
    if len(cells) == 1:
        cells = cells[0].split("\n") if "\n" in cells[0] else items(cells[0])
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
        warnings.add(left_out_as_title(above.place, above.first))
    for count, item in enumerate(line, 1):
        yield Draft(Place(rows[-1].number, count), item)


def _table(named: Header, rows: list[Row], warnings: Warnings) -> Iterator[Draft]:
    phrases, aliases, clues = named.phrase_columns(), named.of("aliases"), named.of("clues")
    if phrases[0].kind is None:
        title = excerpt(phrases[0].title)
        warnings.add(sentence("The phrases were taken from the column “{title}”.", title=title))
    _warn_of_unused(named, {column.at for column in phrases + aliases + clues}, rows, warnings)
    for row in rows:
        for column in phrases:
            text = row.text(column.at)
            draft = Draft(row.place, text, _aliases(row, aliases, text), _clues(row, clues))
            if text or draft.aliases or draft.clues:
                yield draft


def _warn_of_unused(named: Header, used: set[int], rows: list[Row], warnings: Warnings) -> None:
    unused = {at: row for row in reversed(rows) for at in row.cells if at not in used}
    for at, row in sorted(unused.items()):
        if title := named.row.cells.get(at):
            # Translators: Keep the columns' names in English, because the site looks for them.
            warning = sentence(
                "The column “{title}” was left out (row {row} has “{text}”). "
                "Only columns named phrase, aliases or clues are read.",
                title=excerpt(title),
                row=row.number,
                text=excerpt(row.cells[at]),
            )
        else:
            # Translators: Keep the columns' names in English, because the site looks for them.
            warning = sentence(
                "The column {letter} was left out (row {row} has “{text}”). "
                "Only columns named phrase, aliases or clues are read.",
                letter=get_column_letter(min(at + 1, 18278)),
                row=row.number,
                text=excerpt(row.cells[at]),
            )
        warnings.add(warning)


def _aliases(row: Row, columns: list[Column], phrase: str) -> list[str]:
    found = []
    for cell in (row.text(column.at) for column in columns):
        # If the phrase has a comma, its aliases may too, so commas do not separate them.
        commas = len(columns) == 1 and "," not in phrase and not re.search("[|;\n]", cell)
        found += re.split(r",(?!\d{3}\b)|[、，،]| / " if commas else "[|;\n]", cell)
    return _given(found)


def _clues(row: Row, columns: list[Column]) -> list[str]:
    cells = [row.text(column.at) for column in columns]
    if len(columns) == 1:
        several = re.search(r"s\b", columns[0].title, re.IGNORECASE)
        cells = re.split("[|\n]", cells[0])
        if several and len(cells) == 1:
            cells = cells[0].split(";")
        if len(cells) > 1:
            cells = [unmarked_clue(bare(cell)) for cell in cells]
    return _given(cells)


def _given(cells: list[str]) -> list[str]:
    """Leaves out empty cells, and what people and programs write to mean "none"."""
    nothing = {"", "-", "–", "—", "n/a", "null", "nan", "\\n"}
    return [cell for cell in map(bare, cells) if cell.lower() not in nothing]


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
