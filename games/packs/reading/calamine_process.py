"""A program that reads a spreadsheet from its input, and prints the filled cells as JSON.

calamine allocates every cell up to the farthest, and a copy of a shared string for each cell that
uses it, so a tiny file can ask for gigabytes. It cannot be given a limit, so its process is.
"""

import json
import sys
from io import BytesIO

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

MOST_MEMORY = 256 * 2**20
NOT_A_SPREADSHEET, TOO_LARGE = 3, 4

Cell = tuple[int, int, str, str]
"""Its row from 1, its column from 0, its text, and `text`, `number` or `date`."""


def _cells(sheet: CalamineSheet) -> list[Cell]:
    top, left = sheet.start or (0, 0)
    return [
        (number, column, *_shown(value))
        for number, row in enumerate(sheet.to_python(), top + 1)
        for column, value in enumerate(row, left)
        if value != ""
    ]


def _shown(value: object) -> tuple[str, str]:
    match value:
        case str():
            return value.replace("\r\n", "\n"), "text"
        case bool():
            return str(value).upper(), "text"
        case int() | float():
            return f"{value:.15g}", "number"
    return str(value), "date"


def _main(most_printed: int) -> int:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(sys.stdin.buffer.read()))
        shown = (each for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible)
        sheets = {each.name: _cells(book.get_sheet_by_name(each.name)) for each in shown}
    except CalamineError as error:
        return TOO_LARGE if "limit exceeded" in str(error) else NOT_A_SPREADSHEET
    printed = json.dumps(sheets, ensure_ascii=False).encode()
    if len(printed) > most_printed:
        return TOO_LARGE
    sys.stdout.buffer.write(printed)
    return 0


if __name__ == "__main__":
    sys.exit(_main(int(sys.argv[1])))
