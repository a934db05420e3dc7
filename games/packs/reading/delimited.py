"""Cuts text into rows, and into cells if it is a table. In a plain list, commas are just text."""

import re
from collections import Counter
from collections.abc import Iterator

from games.packs.reading import anki, header
from games.packs.reading.rows import Choice, Grid, Row, filled
from games.packs.warnings_and_errors import Warnings, excerpt, unreadable
from games.sentences import sentence

SEPARATORS = {"tab": "\t", "semicolon": ";", "comma": ",", "bar": "|", "dash": " - "}
"""A separator is one of these names, `none`, or any other text."""

_PLURALS = {
    "tab": sentence("tabs"),
    "semicolon": sentence("semicolons"),
    "comma": sentence("commas"),
    # Translators: A bar is the sign “|”.
    "bar": sentence("bars"),
    "dash": sentence("dashes"),
}
_DECLARED = re.compile(r'"?sep=([^\w\n"])"?[,;\t ]*(?=\n)', re.IGNORECASE)
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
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
    export = anki.Export(_CODE_FENCE.sub("", text))
    text, told = _a_row_a_line(export.text), choice.separator or export.separator
    if declared := _DECLARED.match(text):
        text, told = text[declared.end() :], told or declared[1]
    told = next((name for name, sign in SEPARATORS.items() if sign == told), told)
    named_by, titles = _header(text) if choice.header is not False else ("none", None)
    body = _lines(text.split("\n", titles.number)[-1] if titles else text)
    separator = told or (_below_header(body, named_by) if titles else _evident(body, csv_file))

    width = max(titles.cells) + 1 if titles else len(choice.columns or "..")
    rows = filled(Row.of(n, export.plain(cells)) for n, cells in _cut(text, separator, width))
    doubt = None
    if titles and "none" not in (named_by, separator) and named_by != separator:
        rows = [titles if row.number == titles.number else row for row in rows]
        doubt = sentence(
            "The header in row {row} is split by {first}, but the rows below it by {second}. "
            "Use the same in both, or say what each column holds.",
            row=titles.number,
            first=_PLURALS[named_by],
            second=_PLURALS.get(separator, separator),
        )
    if not (choice.separator or titles) and all(len(row.cells) == 1 for row in rows):
        _warn_if_kept_whole(rows, warnings)
    cards = export.is_ankis or bool(choice.separator) or separator not in ("comma", "semicolon")
    return Grid(rows, separator, cards, doubt, export.has_header)


def items(line: str) -> list[str]:
    """The phrases of a list that was written on one line."""
    unquoted = re.sub(_QUOTED, "", line)
    if not (sign := next((sign for sign in "\n\t;|•、，；،," if sign in unquoted), None)):
        return [line]
    thousands = r"(?<=\d),\d{3}\b|" if ", " in line else ""
    item = rf"\s*+{_QUOTED}\s*(?=[{sign}]|$)|((?:{thousands}[^{sign}])++)"
    return [inside.replace('""', '"') or plain for inside, plain in re.findall(item, line)]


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
    top = [line[:2000].replace('"', "") for line in text.split("\n", 200)[:200]]
    for name, sign in SEPARATORS.items():
        rows = filled(Row.of(number, line.split(sign)) for number, line in enumerate(top, 1))
        mostly_cut = sum(len(row.cells) > 1 for row in rows) > len(rows) / 2
        found = header.find(rows)
        if found and len(found.cells) > 1 and (header.is_certain(found) or mostly_cut):
            return name, found
    whole = filled(Row.of(number, [line.strip(",;")]) for number, line in enumerate(top, 1))
    return "none", None if "\t" in "".join(_lines(text)) else header.find(whole)


def _evident(lines: list[str], csv_file: bool = False) -> str:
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


def _below_header(body: list[str], named_by: str) -> str:
    """A header that someone typed above an export may not have the export's separator."""
    if named_by == "none":
        return named_by
    firsts = [line.partition(SEPARATORS[named_by])[0] for line in body]
    uncut = sum(first == line for first, line in zip(firsts, body, strict=True))
    other = _evident(firsts)
    return other if other == "tab" or (other != "none" and uncut > len(body) / 2) else named_by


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


def _warn_if_kept_whole(rows: list[Row], warnings: Warnings) -> None:
    suspect = [row for row in rows if re.search(r"\w\s?(?:[,;=]|:+)\s?\w", row.first)]
    if len(suspect) <= len(rows) / 2:
        suspect = [row for row in rows if _ANY_SEPARATOR.search(row.first)]
    if suspect and len(rows) > 2:
        detail = sentence(
            "Row {row}: “{text}” was kept whole, as was every row. "
            "To have columns, choose a separator.",
            **suspect[0].cited,
        )
        warnings.add(detail)
