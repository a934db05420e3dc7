"""Reads the rows of an XLSX, ODS or XLS file."""

import re
import subprocess
import sys
from itertools import groupby

import msgspec
from django.conf import settings

from games.packs.reading import calamine_process, header, zip_limits
from games.packs.reading.calamine_process import Cell
from games.packs.reading.rows import Grid, Row, bare, filled
from games.packs.reading.unsupported import unsupported
from games.packs.warnings_and_errors import Warnings, excerpt, unreadable
from games.sentences import sentence
from games.web.problems import Problem

ZIP = b"PK\x03\x04"
SIGNATURES = (ZIP, b"\xd0\xcf\x11\xe0")
MOST_SECONDS = 10

# calamine reads an error, or a formula that has no saved result, as an empty cell.
_NO_VALUE = re.compile(rb' t="e"|value-type="error"|</f>(?:<v ?/>|<v></v>)?</c>')


def grid(content: bytes, warnings: Warnings) -> Grid:
    """The first visible sheet that has a header, or else the first with any text."""
    if content.startswith(ZIP):
        _check_parts(content, warnings)
    grids = {name: _grid(cells) for name, cells in _sheets(content).items() if cells}
    headed = (name for name in grids if header.find(grids[name].rows))
    chosen = next(headed, next(iter(grids), ""))
    for name in grids:
        if name != chosen:
            warnings.add(sentence("The sheet “{sheet}” was left out.", sheet=excerpt(name)))
    return grids.get(chosen, Grid([]))


def _check_parts(content: bytes, warnings: Warnings) -> None:
    try:
        faulty = [part for part in zip_limits.parts(content) if _NO_VALUE.search(part)]
    except Problem:
        raise
    except Exception as error:  # zipfile lets through whatever its decompressors raise.
        raise _not_read(content) from error
    if faulty:
        warnings.add(sentence("Cells with an error, or a formula with no result, were left out."))


def _sheets(content: bytes) -> dict[str, list[Cell]]:
    most_printed = zip_limits.BYTES_UNPACKED * settings.PACK_BYTES
    command = [sys.executable, "-P", calamine_process.__file__, str(most_printed)]
    try:
        done = subprocess.run(
            command, input=content, capture_output=True, timeout=MOST_SECONDS, check=False
        )
    except subprocess.TimeoutExpired:
        raise zip_limits.too_large() from None
    if done.returncode == calamine_process.NOT_A_SPREADSHEET:
        raise _not_read(content)
    if done.returncode:  # A process that runs out of memory has no say in its status.
        raise zip_limits.too_large()
    return msgspec.json.decode(done.stdout, type=dict[str, list[Cell]])


def _grid(cells: list[Cell]) -> Grid:
    rows = (
        Row(number, {at: bare(text) for _, at, text, _ in row if bare(text)})
        for number, row in groupby(cells, key=lambda cell: cell[0])
    )
    return Grid(filled(rows), kinds={(number, at): kind for number, at, _, kind in cells})


def _not_read(content: bytes) -> Problem:
    if b"xl/workbook.xml" in content or b"opendocument.spreadsheet" in content:
        return unreadable(sentence("This spreadsheet is damaged. Save it again, or as CSV."))
    return unsupported(sentence("This is not a spreadsheet, or it has a password."))
