"""The rows of an XLSX file, with each cell as its owner sees it."""

import re
from collections.abc import Iterator
from datetime import date, time, timedelta
from io import BytesIO
from typing import Any

from django.conf import settings
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape

from games.tables.packs.reading import header
from games.tables.packs.reading.archive import MeteredArchive, overgrown
from games.tables.packs.reading.formats import refuse_other_archives
from games.tables.packs.reading.rows import Row, bare, filled
from games.tables.packs.remarks import Warnings, quoted, too_large, unreadable
from games.web.problems import Problem

MOST_CELLS = 2_000_000
"""Blank ones too: a sheet's last row and column can be far from its first."""

_AS_TEXT = "Format the cell as text and type it again."
_FORMULA = "is a formula with no saved result. Open the file in a spreadsheet and save it."


def rows(content: bytes, warnings: Warnings) -> list[Row]:
    """Those of the first visible sheet that has a header, or else that has anything."""
    try:
        sheets = _Workbook(content).sheets()
    except Problem:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise.
        raise unreadable("This spreadsheet is damaged. Save it again, or as CSV.") from error
    if not sheets:
        return []
    chosen = next((name for name in sheets if header.find(sheets[name])), next(iter(sheets)))
    for name in sheets:
        if name != chosen:
            warnings.add(f"The sheet {quoted(name)} was left out. Only {quoted(chosen)} was read.")
    return sheets[chosen]


class _Workbook:
    def __init__(self, content: bytes) -> None:
        self._content = content
        self._cells_left = MOST_CELLS
        self._text_left: int = 2 * settings.PACK_BYTES

    def sheets(self) -> dict[str, list[Row]]:
        # A formula that was never worked out looks blank among the results, so look at both.
        sheets = self._read(results=False)
        if any(_FORMULA in f for rows in sheets.values() for r in rows for f in r.faults.values()):
            results = self._read(results=True)
            return {name: _worked_out(rows, results.get(name, [])) for name, rows in sheets.items()}
        return sheets

    def _read(self, *, results: bool) -> dict[str, list[Row]]:
        reader = ExcelReader(
            BytesIO(self._content), read_only=True, data_only=results, keep_links=False
        )
        refuse_other_archives(reader.valid_files)
        reader.archive = MeteredArchive(self._content)
        reader.read()
        visible = (sheet for sheet in reader.wb.worksheets if sheet.sheet_state == "visible")
        return {sheet.title: found for sheet in visible if (found := filled(self._rows(sheet)))}

    def _rows(self, sheet: Any) -> Iterator[Row]:
        sheet.reset_dimensions()  # Some programs declare a size that would cut the list short.
        for number, cells in enumerate(sheet.iter_rows(), 1):
            self._cells_left -= len(cells) + 1
            if self._cells_left < 0:
                raise overgrown()
            if cells:
                yield self._row(number, cells)

    def _row(self, number: int, cells: tuple[Any, ...]) -> Row:
        texts, faults = {}, {}
        for at, cell in enumerate(cells):
            if cell.value is None:
                continue
            text, fault = _shown(cell)
            # Many cells can share one long string.
            self._text_left -= len(text)
            if self._text_left < 0:
                raise too_large(f"By row {number}, the text")
            if text := bare(text):
                texts[at] = text
            if fault:
                faults[at] = f"cell {cell.coordinate} {fault}"
        return Row(number, texts, faults)


def _shown(cell: Any) -> tuple[str, str | None]:
    """A cell's text, and why it may not be what was meant."""
    match cell.value:
        case _ if cell.data_type == "f":
            return "formula", _FORMULA
        case error if cell.data_type == "e":
            return str(error), f"shows the error {quoted(str(error))}."
        case bool(truth):
            return str(truth).upper(), None
        case date() | time() | timedelta():
            return str(cell.value), f"has been turned into a date or a time. {_AS_TEXT}"
        case int(number) | float(number):
            if shown := _number(number, cell.number_format):
                return shown, None
            return str(number), f"is a number in a format that we cannot show. {_AS_TEXT}"
    return unescape(str(cell.value)).replace("\r\n", "\n"), None


def _number(number: float, style: str) -> str | None:
    if style.lower() in ("general", "@"):
        return f"{number:.15g}"
    plain = re.sub(r'_.|\*.|[\\"]|\[\$|-\w+\]|\]', "", style.partition(";")[0]).strip()
    parts = re.fullmatch(r"([$£€¥]?) ?([#,]*)(0{1,20})(?:\.(0{1,20}))?( ?[%€]?)", plain)
    if not parts:
        return None
    sign, grouping, whole, decimals, unit = parts.groups("")
    digits = f"{number * (100 if '%' in unit else 1):{',' * (',' in grouping)}.{len(decimals)}f}"
    return sign + digits.zfill(len(whole) + len(decimals) + bool(decimals)) + unit


def _worked_out(rows: list[Row], results: list[Row]) -> list[Row]:
    """A sheet with any saved result has them all, and its other formulas give blanks."""
    saved = {(row.number, at) for row in results for at in row.cells}
    formulas = {(r.number, at) for r in rows for at, fault in r.faults.items() if _FORMULA in fault}
    return results if saved & formulas else rows
