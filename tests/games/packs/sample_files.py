"""Builds sample files, and runs the pack reader on them."""

from io import BytesIO

import openpyxl
import pytest

from games.packs.reading.any_file import read
from games.packs.warnings_and_errors import Warnings
from games.web.problems import Problem


def understood(content, name="list.txt"):
    """Reads a file, and gives its phrases, as (text, aliases, clues), and its warnings."""
    warnings = Warnings()
    phrases = read(content.encode() if isinstance(content, str) else content, name, warnings)
    return [(p.text, p.aliases, p.clues) for p in phrases], warnings.listed()


def texts(content, name="list.txt"):
    return [text for text, _, _ in understood(content, name)[0]]


def refusal(content, name="list.txt"):
    with pytest.raises(Problem) as caught:
        understood(content, name)
    return caught.value.details


def workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def saved(book):
    file = BytesIO()
    book.save(file)
    return file.getvalue()
