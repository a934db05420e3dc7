"""Reads the rows of an XLSX file, with each cell as its owner sees it.

openpyxl's `load_workbook` would also build charts, ranges and every blank cell up to the farthest,
at a cost that a small file can make huge. So this runs only those of its steps that read cells.
"""

import re
from collections.abc import Iterator
from datetime import date, time, timedelta
from io import BytesIO
from typing import Any

from django.conf import settings
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, ROW_TAG, WorkSheetParser
from openpyxl.worksheet.worksheet import Worksheet
from openpyxl.xml.functions import iterparse

from games.packs.reading import header
from games.packs.reading.rows import Row, bare, filled
from games.packs.reading.unsupported import refuse_other_archives
from games.packs.reading.zip_limits import MeteredArchive
from games.packs.warnings_and_errors import Place, Warnings, excerpt, text_too_large, unreadable
from games.sentences import Sentence, sentence
from games.web.problems import Problem


def rows(content: bytes, warnings: Warnings) -> list[Row]:
    """The rows of the first visible sheet that has a header, or else of the first with any text."""
    try:
        sheets = _Workbook(content).sheets()
    except Problem:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise.
        raise unreadable(
            sentence("This spreadsheet is damaged. Save it again, or as CSV.")
        ) from error
    if not sheets:
        return []
    chosen = next((name for name in sheets if header.find(sheets[name])), next(iter(sheets)))
    for name in sheets:
        if name != chosen:
            warnings.add(
                sentence(
                    "The sheet “{sheet}” was left out. Only “{chosen}” was read.",
                    sheet=excerpt(name),
                    chosen=excerpt(chosen),
                )
            )
    return sheets[chosen]


class _Workbook:
    def __init__(self, content: bytes) -> None:
        reader = ExcelReader(BytesIO(content), read_only=True, keep_links=False)
        refuse_other_archives(reader.valid_files)
        reader.archive = MeteredArchive(content)
        reader.read_manifest()
        reader.read_strings()
        reader.read_workbook()
        apply_stylesheet(reader.archive, reader.wb)
        self._reader: Any = reader
        self._styled = Worksheet(reader.wb)  # A cell finds its number format through a sheet.
        self._text_left: int = 2 * settings.PACK_BYTES

    def sheets(self) -> dict[str, list[Row]]:
        return {
            sheet.name: found
            for sheet, part in self._reader.parser.find_sheets()
            if sheet.state == "visible" and (found := filled(self._rows(part.target)))
        }

    def _rows(self, part: str) -> Iterator[Row]:
        source, dates = self._reader.archive.open(part), self._reader.wb._date_formats
        strings = self._reader.shared_strings
        parser = WorkSheetParser(source, strings, data_only=True, date_formats=dates)
        for _, element in iterparse(source):
            if element.tag == ROW_TAG:
                number, cells = parser.parse_row(element)
                yield self._row(number, cells, element)
                element.clear()

    def _row(self, number: int, cells: list[Any], element: Any) -> Row:
        texts, faults = {}, {}
        for fields, tag in zip(cells, element, strict=True):
            cell = ReadOnlyCell(self._styled, **fields)
            if cell.value is not None:
                text, fault = _shown(cell)
            elif tag.find(FORMULA_TAG) is not None and cell.data_type != "str":
                text, fault = "formula", _no_result(cell)
            else:
                continue
            # The text is counted here, because many cells can share one long stored string.
            self._text_left -= len(text)
            if self._text_left < 0:
                raise text_too_large(Place(number))
            if text := bare(text):
                texts[cell.column - 1] = text
            if fault:
                faults[cell.column - 1] = fault
        return Row(number, texts, faults)


def _no_result(cell: Any) -> Sentence:
    return sentence(
        "Row {row}: cell {cell} is a formula with no saved result. "
        "Open the file in a spreadsheet and save it.",
        row=cell.row,
        cell=cell.coordinate,
    )


def _shown(cell: Any) -> tuple[str, Sentence | None]:
    """A cell's text, and why it may not be what was meant."""
    match cell.value:
        case error if cell.data_type == "e":
            return str(error), sentence(
                "Row {row}: cell {cell} shows the error “{error}”.",
                row=cell.row,
                cell=cell.coordinate,
                error=excerpt(str(error)),
            )
        case bool(truth):
            return str(truth).upper(), None
        case date() | time() | timedelta():
            return str(cell.value), sentence(
                "Row {row}: cell {cell} has been turned into a date or a time. "
                "Format the cell as text and type it again.",
                row=cell.row,
                cell=cell.coordinate,
            )
        case int(number) | float(number):
            if shown := _number(number, cell.number_format):
                return shown, None
            return str(number), sentence(
                "Row {row}: cell {cell} is a number in a format that we cannot show. "
                "Format the cell as text and type it again.",
                row=cell.row,
                cell=cell.coordinate,
            )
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
