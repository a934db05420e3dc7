import struct
from datetime import date
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
import xlwt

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
    assert [warning[:17] for warning in warnings] == [
        "Row 1: “Games nig",
        "Row 7: numbers su",
        "The column “Date”",
    ]


def as_ods(rows, extra=""):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(
        f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    file = BytesIO()
    with ZipFile(file, "w") as packed:
        packed.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        packed.writestr("META-INF/manifest.xml", "<manifest/>")
        packed.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="One">{body}{extra}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return file.getvalue()


def as_xls(rows, far=None):
    book, file = xlwt.Workbook(), BytesIO()
    sheet = book.add_sheet("One")
    for number, row in enumerate(rows):
        for column, text in enumerate(row):
            sheet.write(number, column, text)
    if far:
        sheet.write(*far, "x")
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("save", [as_ods, as_xls, lambda rows: saved(workbook(rows))])
def test_each_format_reads_the_same_with_or_without_a_header(save):
    rows = [["Kite", "Wind"], ["Café", "Cups, saucers"], ["Pear", "Fruit"]]
    cards = [(term, [], [meaning]) for term, meaning in rows]
    assert understood(save(rows)) == understood(save([["Term", "Meaning"], *rows])) == (cards, [])


def test_a_number_loses_its_format_with_a_warning():
    book = workbook([[7], [1984.0], [0.1 + 0.2], [True]])
    book.active["A1"].number_format = "000"
    phrases, warnings = understood(saved(book))
    assert [text for text, _, _ in phrases] == ["7", "1984", "0.3", "TRUE"]
    assert warnings == ["Row 1: numbers such as 7 lose their format."]


def test_a_cell_that_has_become_a_date_is_refused():
    detail = refusal(saved(workbook([*THREE, [date(2020, 7, 11)]]))).detail
    assert detail.startswith("Row 4: a cell has been turned into the date or time 2020-07-11")


@pytest.mark.parametrize("value", ["#REF!", "=A1&A2"])
def test_a_cell_with_no_value_is_left_out_with_a_warning(value):
    phrases, (warning,) = understood(saved(workbook([*THREE, [value]])))
    assert len(phrases) == 3
    assert "a formula with no result" in warning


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
    assert warnings == ["The sheet “Sheet” was left out."]


def test_a_sheet_that_understates_its_size_is_read_in_full():
    assert len(texts(swapped(b'ref="A1:A3"', b'ref="A1:A1"'))) == 3


def test_other_archives_and_damaged_workbooks_are_refused():
    def archive(part):
        file = BytesIO()
        with ZipFile(file, "w") as packed:
            packed.writestr(part, "Kite")
        return file.getvalue()

    assert refusal(archive("word/document.xml")).code == "unsupported_file"
    assert refusal(as_xls(THREE)[:700]).code == "unsupported_file"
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


def with_a_cell_at(place):
    book = workbook(THREE)
    book.active[place] = "x"
    return saved(book)


def one_string_many_times():
    cells = '<table:table-cell table:number-columns-repeated="200" office:value-type="string">'
    row = f"{cells}<text:p>{'x' * 30_000}</text:p></table:table-cell>"
    return as_ods(
        THREE, f'<table:table-row table:number-rows-repeated="500">{row}</table:table-row>'
    )


OVERGROWN = {
    "padding": (padded, "too_large"),
    "padding under a false size": (padded_and_denying_it, "unreadable"),
    "bzip2": (lambda: rewritten(SHEET, lambda xml: [xml], method=ZIP_BZIP2), "unreadable"),
    "the farthest cell": (lambda: with_a_cell_at("XFD1048576"), "too_large"),
    "a far cell that calamine allows": (lambda: with_a_cell_at("CA1000000"), "too_large"),
    "a far cell in an old file": (lambda: as_xls(THREE, far=(65535, 255)), "too_large"),
    "one string many times": (one_string_many_times, "too_large"),
}


@pytest.mark.parametrize("kind", OVERGROWN)
def test_a_small_file_cannot_cost_much_memory(kind):
    make, code = OVERGROWN[kind]
    content = make()
    assert len(content) < 2**20
    assert refusal(content).code == code


def test_entities_are_not_expanded():
    assert texts(with_entities()) == ["Kite", "Moon", "Pear"]


def test_empty_far_corners_and_formatted_ranges_are_passed_over():
    assert len(texts(with_rows(b'<row r="1048576"><c r="XFD1048576"/></row>'))) == 3
    ranges = b'<conditionalFormatting sqref="' + b"A1:B2 " * 10**5 + b'not-a-range"/>'
    assert len(texts(swapped(b"</sheetData>", b"</sheetData>" + ranges))) == 3
