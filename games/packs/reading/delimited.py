"""Cuts text into rows, and into cells if it is a table. In a plain list, commas are just text."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from games.packs.reading import header
from games.packs.reading.rows import Row, filled
from games.packs.warnings_and_errors import Warnings, ambiguous, excerpt, unreadable
from games.sentences import sentence
from games.web.problems import Problem

DELIMITERS = "\t;,|"

_DECLARED = re.compile(r'"?sep=([^\w\n"])"?[,;\t ]*\n', re.IGNORECASE)
_QUOTED = r'"((?:[^"]|"")*+)"'
_LINE = re.compile(rf"[ ,;\t]*+{_QUOTED}[ ,;\t]*+(?:\n|\Z)|(.*)(?:\n|\Z)")
# A program joins cells with no space after the comma, which people rarely type. This finds such
# commas, and matches neither "1,000" nor "Paris, France".
_JOINED = re.compile(r"[^\s\d][,;]\S|\d[,;][^\s\d]")
_PROSE_COMMA = re.compile(r"\w, \w")


def rows(text: str, warnings: Warnings, *, csv_file: bool) -> list[Row]:
    if declared := _DECLARED.match(text):
        return _table(text[declared.end() - 1 :], declared[1], warnings)
    if delimiter := _named_by_header(text):
        return _table(text, delimiter, warnings)
    lines = filled(_lines(text))
    if header.find(lines) is None and (delimiter := _evident(text, csv_file)):
        return _table(text, delimiter, warnings)
    _warn_of_commas(lines, warnings)
    return lines


def items(line: str) -> list[str]:
    """The phrases of a list that was written on one line."""
    unquoted = re.sub(_QUOTED, "", line)
    for delimiter in "\t;|•、，；،,":
        if delimiter in unquoted:
            thousands = r"(?<=\d),\d{3}\b|" if ", " in line else ""
            item = rf"\s*+{_QUOTED}\s*(?=[{delimiter}]|$)|((?:{thousands}[^{delimiter}])++)"
            return [inside.replace('""', '"') or plain for inside, plain in re.findall(item, line)]
    return [line]


def _lines(text: str) -> Iterator[Row]:
    """Makes a row of each line, or of lines that are quoted together. Only tabs separate cells."""
    number = 1
    for line in _LINE.finditer(text):
        if line[1] is not None:
            yield Row.of(number, [line[1].replace('""', '"')])
        elif plain := line[2].strip().strip(",; \t"):
            yield Row.of(number, plain.split("\t"))
        number += line[0].count("\n")


def _named_by_header(text: str) -> str | None:
    for delimiter in DELIMITERS:
        sample = _sample(text, delimiter)
        found = header.find(sample)
        if found and len(found.columns) > 1 and (found.certain or _mostly_cut(sample)):
            return delimiter
    return None


def _evident(text: str, csv_file: bool) -> str | None:
    """Guesses the delimiter of a table that has no header. Gives None for a plain list."""
    lines = [line.strip(",; \t") for line in re.sub(_QUOTED, "x", text).split("\n")]
    lines = list(filter(None, lines))
    if any("\t" in line for line in lines):
        return "\t"
    if len(lines) < 3:
        return None
    joined = sum(bool(_JOINED.search(line)) for line in lines)
    for delimiter in ";,":
        cut = sum(delimiter in line for line in lines)
        if cut > len(lines) / 2 and (delimiter == ";" or joined > len(lines) / 2):
            return delimiter
        if csv_file and cut and (cut == len(lines) or joined):
            return delimiter
    return None


def _sample(text: str, delimiter: str) -> list[Row]:
    """Cuts the first lines into cells one by one, so that a stray quote spoils only its line."""
    lines = ((n, line) for n, line in enumerate(text.split("\n"), 1) if line.strip(",;\t "))
    return filled(
        Row.of(number, _cells(line[:2000], delimiter))
        for number, line in islice(lines, 2 * header.ROWS_SEARCHED)
    )


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))


def _mostly_cut(sample: list[Row]) -> bool:
    return sum(len(row.cells) > 1 for row in sample) > len(sample) / 2


def _table(text: str, delimiter: str, warnings: Warnings) -> list[Row]:
    snug = re.sub(rf'" ++(?={re.escape(delimiter)}|\n|\Z)', '"', text)
    lines = io.StringIO(snug).readlines()
    table = filled(_records(lines, delimiter))
    found = header.find(table)
    if found and delimiter in ",;":
        body = [row for row in table if row.number > found.row.number]
        _refuse_overflow(body, lines[found.row.number - 1].count(delimiter) + 1, delimiter)
        if delimiter == ",":
            _warn_of_cuts(body, lines, warnings)
    return table


def _records(lines: list[str], delimiter: str) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    while (start := reader.line_num) < len(lines):
        try:
            cells = next(reader)
        except csv.Error:
            # The quotation marks may be part of the text, as in: "Weird Al" Yankovic.
            cells = lines[start].split(delimiter)
            if reader.line_num > start + 1 or any(cell.count('"') % 2 for cell in cells):
                raise _open_quote(start + 1, lines[start]) from None
        if cells:
            yield Row.of(start + 1, cells)


def _open_quote(number: int, line: str) -> Problem:
    return unreadable(
        sentence(
            "Row {row}, “{text}”, has a quotation mark that is not closed.",
            row=number,
            text=excerpt(line),
        )
    )


def _refuse_overflow(body: list[Row], width: int, delimiter: str) -> None:
    for row in body:
        if max(row.cells) >= width:
            raise ambiguous(
                sentence(
                    "Row {row} has more cells than the header, from “{first}” to “{last}”. "
                    "Put quotation marks around any text that has “{delimiter}” in it, "
                    "or name the extra column.",
                    row=row.number,
                    first=excerpt(row.first),
                    last=excerpt(row.cells[max(row.cells)]),
                    delimiter=delimiter,
                )
            )


def _warn_of_cuts(body: list[Row], lines: list[str], warnings: Warnings) -> None:
    """Warns of the few rows that have a space after a comma, which was probably meant as text."""
    spaced = [
        row
        for row in body
        if len(row.cells) > 1 and _PROSE_COMMA.search(lines[row.number - 1].partition('"')[0])
    ]
    for row in spaced if len(spaced) <= len(body) / 2 else []:
        warnings.add(
            sentence(
                "Row {row}: “{text}” was cut into columns at its commas. "
                "If one belongs to the text, put quotation marks around that text.",
                row=row.number,
                text=excerpt(lines[row.number - 1]),
            )
        )


def _warn_of_commas(lines: list[Row], warnings: Warnings) -> None:
    with_commas = [row for row in lines if re.search("[,;|]", row.first)]
    if len(with_commas) <= len(lines) / 2:
        with_commas = [row for row in with_commas if _JOINED.search(row.first)]
    if with_commas and len(lines) > 2:
        row = with_commas[0]
        warnings.add(
            # Translators: Keep the columns' names in English, because the site looks for them.
            sentence(
                "Row {row}: “{text}” was kept whole, as was every row. "
                "To have columns, name them in a first row, such as “phrase, aliases, clues”.",
                row=row.number,
                text=excerpt(row.first),
            )
        )
