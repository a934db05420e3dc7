"""Builds sample files, and runs the pack reader on them."""

from io import BytesIO

import openpyxl
import pytest

from games.packs.phrases import checked
from games.packs.reading.any_file import layout_of
from games.packs.reading.drafts import drafts
from games.packs.reading.rows import Choice
from games.packs.warnings_and_errors import Warnings
from games.web.problems import Problem


def understood(content, name="list.txt", language="en", **choice):
    """Reads a file, and gives its phrases, as (text, aliases, clues), and its warnings."""
    warnings = Warnings()
    content = content.encode() if isinstance(content, str) else content
    layout = layout_of(content, name, warnings, language, Choice(**choice))
    phrases = checked(drafts(layout, warnings), language, warnings)
    return [(p.text, p.aliases, p.clues) for p in phrases], warnings.listed()


def texts(content, name="list.txt", **options):
    return [text for text, _, _ in understood(content, name, **options)[0]]


def refusal(content, name="list.txt", **options):
    with pytest.raises(Problem) as caught:
        understood(content, name, **options)
    return caught.value.details


def form(content, file_name="list.txt", **fields):
    return {"files": {"file": (file_name, content)}, "data": fields}


def edited(texts, name="Mine", **fields):
    return {"name": name, "phrases": [{"text": text} for text in texts], **fields}


def texts_of(pack):
    return [phrase["text"] for phrase in pack["phrases"]]


def workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def saved(book):
    file = BytesIO()
    book.save(file)
    return file.getvalue()
