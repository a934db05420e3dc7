import struct
import tracemalloc
from datetime import date
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from tests.games.packs.sample_files import refusal, saved, texts, understood, workbook

SHEET = "xl/worksheets/sheet1.xml"
THREE = [["Kite"], ["Moon"], ["Pear"]]


def rewritten(part, change, rows=THREE, method=ZIP_DEFLATED):
    """A workbook in which `change` gives one part's new content, in pieces."""
    file = BytesIO()
    with ZipFile(BytesIO(saved(workbook(rows)))) as old, ZipFile(file, "w", method) as new:
        for name in sorted(old.namelist(), key=part.__eq__):
            with new.open(name, "w") as out:
                out.writelines(change(old.read(name)) if name == part else [old.read(name)])
    return file.getvalue()


def swapped(old, new, part=SHEET, rows=THREE):
    def change(xml):
        assert old in xml
        return [xml.replace(old, new)]

    return rewritten(part, change, rows)


def test_a_sheet_is_read_from_wherever_its_header_is():
    rows = [
        ["Games night"],
        [],
        [None, "Clue 2", "Phrase", None, "Clue 1", "Aliases", "Date"],
        [None, "Cabs", " New\xa0York ", None, "Liberty", "NYC\nBig Apple", date(2020, 1, 2)],
        [],
        [None, None, "Ready, steady, go"],
        [None, 42, 1984],
    ]
    phrases, warnings = understood(saved(workbook(rows)), "wrongly named.csv")
    assert phrases == [
        ("New York", ["NYC", "Big Apple"], ["Liberty", "Cabs"]),
        ("Ready, steady, go", [], []),
        ("1984", [], ["42"]),
    ]
    assert [warning[:17] for warning in warnings] == ["Row 1: “Games nig", "The column “Date”"]


def test_numbers_read_as_they_are_shown():
    shown = {
        "1984": (1984.0, "General"),
        "0.3": (0.1 + 0.2, "General"),
        "007": (7, "000"),
        "50%": (0.5, "0%"),
        "20,000": (20000, "#,##0"),
        "$9.90": (9.9, '"$"#,##0.00'),
        "TRUE": (True, "General"),
    }
    book = workbook([value] for value, _ in shown.values())
    for (cell,), (_, style) in zip(book.active, shown.values(), strict=True):
        cell.number_format = style
    assert texts(saved(book)) == list(shown)


@pytest.mark.parametrize(
    ("value", "told"),
    [(date(2020, 7, 11), "a date"), ("#REF!", "the error"), ("=A1&A2", "no saved result")],
)
def test_a_cell_that_is_not_what_was_typed_is_refused(value, told):
    detail = refusal(saved(workbook([*THREE, [value]]))).detail
    assert detail.startswith("Row 4: cell A4")
    assert told in detail


def test_a_formula_gives_its_saved_result():
    content = swapped(b"<v />", b"<v>42</v>", rows=[*THREE, ["=6*7"]])
    assert texts(content) == ["Kite", "Moon", "Pear", "42"]
    blank = swapped(b'<c r="A4">', b'<c r="A4" t="str">', rows=[*THREE, ['=""']])
    assert texts(blank) == ["Kite", "Moon", "Pear"]


def test_the_sheet_with_a_header_is_chosen_and_the_others_are_named():
    book = workbook([["Read me first"]])
    hidden, shown = book.create_sheet("Old"), book.create_sheet("List")
    hidden.sheet_state = "hidden"
    for row in (["phrase"], *THREE):
        hidden.append(row[:1] if row == ["phrase"] else ["Stale"])
        shown.append(row)
    phrases, warnings = understood(saved(book))
    assert [text for text, _, _ in phrases] == ["Kite", "Moon", "Pear"]
    assert warnings == ["The sheet “Sheet” was left out. Only “List” was read."]


def test_a_sheet_that_understates_its_size_is_read_in_full():
    assert len(texts(swapped(b'ref="A1:A3"', b'ref="A1:A1"'))) == 3


def test_other_archives_and_damaged_workbooks_are_refused():
    def archive(part):
        file = BytesIO()
        with ZipFile(file, "w") as packed:
            packed.writestr(part, "Kite")
        return file.getvalue()

    assert "a Word document" in refusal(archive("word/document.xml")).detail
    assert "a ZIP archive" in refusal(archive("list.txt")).detail
    assert "damaged" in refusal(saved(workbook(THREE))[:-200]).detail
    assert "damaged" in refusal(swapped(b"</sheetData>", b"")).detail


def padded():
    return rewritten(SHEET, lambda xml: [xml, *[b" " * 2**20] * 200])


def padded_and_denying_it():
    content = bytearray(padded())
    struct.pack_into("<I", content, content.rindex(b"PK\x01\x02") + 24, 1000)
    return bytes(content)


def with_rows(rows):
    return swapped(b"</sheetData>", rows + b"</sheetData>")


def with_entities():
    tenfold = b"".join(b'<!ENTITY e%d "%s">' % (n + 1, b"&e%d;" % n * 10) for n in range(9))
    doctype = b'<!DOCTYPE x [<!ENTITY e0 "crumb">' + tenfold + b"]>"
    return rewritten(SHEET, lambda xml: [doctype, xml.replace(b"<sheetData>", b"<sheetData>&e9;")])


def one_sheet_many_times():
    again = b"".join(b'<sheet name="%d" sheetId="1" r:id="rId1"/>' % n for n in range(2000))
    xmlns = (
        b'<sheets xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">'
    )
    return swapped(b"<sheets>", xmlns + again, "xl/workbook.xml")


OVERGROWN = {
    "padding": (padded, "too_large"),
    "padding under a false size": (padded_and_denying_it, "unreadable"),
    "bzip2": (lambda: rewritten(SHEET, lambda xml: [xml], method=ZIP_BZIP2), "unreadable"),
    "entities": (with_entities, "unreadable"),
    "a million cells": (lambda: with_rows(b"<row>" + b"<c/>" * 10**6 + b"</row>"), "too_large"),
    "styles": (
        lambda: swapped(b"</cellXfs>", b"<xf/>" * 10**5 + b"</cellXfs>", "xl/styles.xml"),
        "too_large",
    ),
    "one sheet many times": (one_sheet_many_times, "too_large"),
    "one string many times": (lambda: saved(workbook([["x" * 30_000] * 100])), "too_large"),
}


@pytest.mark.parametrize("kind", OVERGROWN)
def test_a_small_file_cannot_cost_much_memory(kind):
    make, code = OVERGROWN[kind]
    content = make()
    assert len(content) < 2**20
    tracemalloc.start()
    try:
        problem = refusal(content)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert problem.code == code
    assert peak < 64 * 2**20


def test_far_corners_and_formatted_ranges_are_passed_over():
    far = b'<row r="999999999999"/>' + b'<row><c r="XFD9"/></row>' * 5000
    assert len(texts(with_rows(far))) == 3
    ranges = b'<conditionalFormatting sqref="' + b"A1:B2 " * 10**5 + b'not-a-range"/>'
    assert len(texts(swapped(b"</sheetData>", b"</sheetData>" + ranges))) == 3
