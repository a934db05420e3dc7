"""Cuts text into rows, and into cells if it is a table. In a plain list, commas are just text."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from games.packs.reading import anki, header
from games.packs.reading.rows import Choice, Grid, Row, filled
from games.packs.warnings_and_errors import Warnings, excerpt, unreadable
from games.sentences import Sentence, sentence
from games.web.problems import Problem

SEPARATORS = {"tab": "\t", "semicolon": ";", "comma": ",", "bar": "|", "dash": " - "}
"""A separator is one of these names, `none`, or any other text."""

_DECLARED = re.compile(r'"?sep=([^\w\n"])"?[,;\t ]*(?=\n)', re.IGNORECASE)
_QUOTED = r'"((?:[^"]|"")*+)"'
_LINE = re.compile(rf"[ ,;\t]*+{_QUOTED}[ ,;\t]*+(?:\n|\Z)|(.*)(?:\n|\Z)")
_DASH = r"\s(?:--?|[–—])\s"
# A meaning may have dashes of its own, and so may numbering.
_DASHED = re.compile(rf"((?:\d{{1,3}}{_DASH})?.+?){_DASH}(.*)")
# A program puts no space after a comma, and people do. This matches neither "1,000" nor
# "Paris, France".
_ANY_SEPARATOR = re.compile(
    rf"(?P<tab>\t)|(?P<bar>\|)|(?P<dash>{_DASH})|(?P<semicolon>;)|"
    r"(?P<comma>(?<=[^\s\d]),\S|(?<=\d),[^\s\d])"
)


def grid(text: str, choice: Choice, warnings: Warnings, *, csv_file: bool) -> Grid:
    export = anki.Export(text)
    text, separator = _a_row_a_line(export.text), choice.separator or export.separator
    if declared := _DECLARED.match(text):
        text, separator = text[declared.end() :], separator or declared[1]
    separator = next((name for name, sign in SEPARATORS.items() if sign == separator), separator)
    named_by, named = _header(text) if choice.header is not False else ("none", None)
    body = _lines(text.split("\n", named.number)[-1] if named else text)
    doubt = None
    if named and named_by != "none":
        separator = separator or _of_body(body, named_by)
        if separator not in (named_by, "none"):
            doubt = _two_separators(named.number, named_by, separator)
    elif not separator:
        separator = "none" if named else _evident(body, csv_file=csv_file)
        if separator == "none":
            _warn_if_kept_whole(text, warnings)

    width = max(named.cells) + 1 if named else len(choice.columns or "..")
    rows = filled(Row.of(n, map(export.plain, cells)) for n, cells in _cut(text, separator, width))
    titles = next((row for row in rows if named and row.number == named.number), None)
    if export.titles and choice.header is not False:
        titles = next(iter(_sample(export.titles, separator)), None)
        rows = [titles, *rows] if titles else rows
    if titles and separator == "comma":
        _warn_if_cut(rows[rows.index(titles) + 1 :], text.split("\n"), warnings)
    cards = export.is_ankis or bool(choice.separator) or separator not in ("comma", "semicolon")
    return Grid(rows, separator, titles, export.unwanted, cards, doubt)


def items(line: str) -> list[str]:
    """The phrases of a list that was written on one line."""
    unquoted = re.sub(_QUOTED, "", line)
    for delimiter in "\n\t;|•、，；،,":
        if delimiter in unquoted:
            thousands = r"(?<=\d),\d{3}\b|" if ", " in line else ""
            item = rf"\s*+{_QUOTED}\s*(?=[{delimiter}]|$)|((?:{thousands}[^{delimiter}])++)"
            return [inside.replace('""', '"') or plain for inside, plain in re.findall(item, line)]
    return [line]


def _a_row_a_line(text: str) -> str:
    """Quizlet can put all its cards on one line, with semicolons between them."""
    cards = _lines(text.replace(";", "\n")) if "\n" not in text.strip() else []
    return text.replace(";", "\n") if len(cards) > 2 and _evident(cards) != "none" else text


def _lines(text: str) -> list[str]:
    """The lines that hold something, without their quoted text or empty cells at either end."""
    lines = (line.strip().strip(",; \t") for line in re.sub(_QUOTED, "x", text).split("\n"))
    return list(filter(None, lines))


def _header(text: str) -> tuple[str, Row | None]:
    """Finds the separator with which the text has a header, and that header."""
    for separator in SEPARATORS:
        rows = _sample(text, separator)
        found = header.find(rows)
        mostly_cut = sum(len(row.cells) > 1 for row in rows) > len(rows) / 2
        if found and len(found.cells) > 1 and (header.is_certain(found) or mostly_cut):
            return separator, found
    return "none", None if "\t" in "".join(_lines(text)) else header.find(_sample(text, "none"))


def _sample(text: str, separator: str) -> list[Row]:
    """Cuts the first lines one by one, so that a stray quotation mark spoils only its line."""
    lines = ((n, line) for n, line in enumerate(text.split("\n"), 1) if line.strip(",;\t "))
    rows = []
    for number, line in islice(lines, 2 * header.ROWS_SEARCHED):
        with suppress(Problem):
            rows += [Row.of(number, cells) for _, cells in _cut(line[:2000], separator, 0)]
    return filled(rows)


def _evident(lines: list[str], *, csv_file: bool = False) -> str:
    """The separator of text that has no header: a tab, or whichever comes first in most lines."""
    if any("\t" in line for line in lines):
        return "tab"
    firsts = Counter(str(found.lastgroup) for found in map(_ANY_SEPARATOR.search, lines) if found)
    if len(lines) < 3:
        return "none"
    if firsts and max(firsts.values()) > len(lines) / 2:
        return firsts.most_common(1)[0][0]
    commas = firsts["comma"] or all("," in line for line in lines)
    return "comma" if csv_file and commas else "none"


def _of_body(body: list[str], named_by: str) -> str:
    """A header that someone typed above an export may not have the export's separator."""
    firsts = [line.partition(SEPARATORS[named_by])[0] for line in body]
    uncut = sum(first == line for first, line in zip(firsts, body, strict=True))
    other = _evident(firsts)
    return other if other == "tab" or (other != "none" and uncut > len(body) / 2) else named_by


def _two_separators(row: int, first: str, second: str) -> Sentence:
    names: dict[str, str] = {
        "tab": sentence("tabs"),
        "semicolon": sentence("semicolons"),
        "comma": sentence("commas"),
        # Translators: A bar is the sign “|”.
        "bar": sentence("bars"),
        "dash": sentence("dashes"),
    }
    return sentence(
        "The header in row {row} is split by {first}, but the rows below it by {second}. "
        "Use the same in both, or say what each column holds.",
        row=row,
        first=names[first],
        second=names.get(second, second),
    )


def _cut(text: str, separator: str, width: int) -> Iterator[tuple[int, list[str]]]:
    """Gives each row's number and cells. `width` is how many cells a row is expected to have."""
    if separator not in ("none", "dash"):
        yield from _records(text, SEPARATORS.get(separator, separator), width)
        return
    number = 1
    for line in _LINE.finditer(text):
        if line[1] is not None:
            yield number, [line[1].replace('""', '"')]
        elif plain := line[2].strip().strip(",; \t"):
            pair = separator == "dash" and _DASHED.fullmatch(plain)
            yield number, list(pair.groups()) if pair else [plain]
        number += line[0].count("\n")


def _records(text: str, sign: str, width: int) -> Iterator[tuple[int, list[str]]]:
    """Unlike the csv module, this takes a separator of any length, and quotation marks as text
    where they do not enclose a whole cell, as in: "Weird Al" Yankovic.
    """
    escaped, padding = re.escape(sign), "" if " " in sign else " *+"
    cell = re.compile(rf"(?:{padding}{_QUOTED}{padding}|(.*?))(?:({escaped})|\n|\Z)")
    number, start, cells = 1, 0, []
    for found in cell.finditer(text):
        quoted, plain, more = found.groups()
        if plain and plain.lstrip().startswith('"') and plain.count('"') % 2:
            detail = sentence(
                "Row {row}, “{text}”, has a quotation mark that is not closed.",
                row=number,
                text=excerpt(text[start:].partition("\n")[0]),
            )
            raise unreadable(detail)
        cells.append(plain if quoted is None else quoted.replace('""', '"'))
        if more:
            continue
        line = text[start : found.end()]
        if len(cells) > width and sign in (",", ";") and '"' not in line:
            # Quizlet quotes nothing. Its own separators are those with no space after them.
            tight = re.split(f"{sign}(?! )", line)
            cells = tight if len(tight) == width else cells
        if line != "\n":
            yield number, cells
        number, start, cells = number + line.count("\n"), found.end(), []


def _warn_if_cut(body: list[Row], lines: list[str], warnings: Warnings) -> None:
    """Warns of the few rows whose first comma has a space after it, and so was probably text."""
    cut = [row for row in body if lines[row.number - 1].startswith(f"{row.first}, ")]
    for row in cut if len(cut) <= len(body) / 2 else []:
        warnings.add(
            sentence(
                "Row {row}: “{text}” was cut into columns at its commas. "
                "If one belongs to the text, put quotation marks around that text.",
                row=row.number,
                text=excerpt(lines[row.number - 1]),
            )
        )


def _warn_if_kept_whole(text: str, warnings: Warnings) -> None:
    rows = _sample(text, "none")
    suspect = [row for row in rows if re.search(r"\w\s?(?:[,;=]|:+)\s?\w", row.first)]
    if len(suspect) <= len(rows) / 2:
        suspect = [row for row in rows if _ANY_SEPARATOR.search(row.first)]
    if suspect and len(rows) > 2:
        warnings.add(
            sentence(
                "Row {row}: “{text}” was kept whole, as was every row. "
                "To have columns, choose a separator.",
                **suspect[0].cited,
            )
        )
