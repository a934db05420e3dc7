"""Removes bullets and numbering. A leading number goes only if the whole list is numbered."""

import re
from itertools import pairwise

from msgspec.structs import replace

from games.packs.phrases import Draft
from games.packs.reading.rows import Row
from games.packs.warnings_and_errors import Warnings, excerpt
from games.sentences import Sentence, sentence

_BULLET = re.compile(r"(?:[-*+–—>]\s+)?\[[ xX]?\]\s+|[-*+–—>]\s+|[•◦▪▫‣⁃·●○■□☐・\uf0b7\uf0a7]\s*")
_TIGHT_BULLET = re.compile(r"[-*–](?=[^\W\d])")
_NUMBER = re.compile(r"[(\[]?(\d{1,5})(?:\.?[)\]）、．]\s*|\.\s+|\.(?=[^\W\d]))(?=\S)")
_LOOSE_NUMBER = re.compile(r"#?(\d{1,5})\s*[-–—:,]\s+(?=\S)")
_BARE_NUMBER = re.compile(r"#?(\d{1,5})\s+(?=\S)")
_LETTER = re.compile(r"\(?([A-Za-z])[.)]\s+(?=\S)")
_HEADING = re.compile(r"#+ .*|.*[:：]", re.DOTALL)


def are_markers(cells: list[str]) -> bool:
    """Whether a column holds nothing but bullets or a list's numbers. Years, say, are neither."""
    if all(re.fullmatch(r"\d{1,5}", cell) for cell in cells):
        return _counts_up(list(map(int, cells)))
    return all(unmarked_clue(f"{c} x") == "x" or re.fullmatch(r"[o§]|\w[.)]", c) for c in cells)


def left_out_as_heading(row: Row, warnings: Warnings) -> bool:
    if heading := len(row.cells) == 1 and bool(_HEADING.fullmatch(row.first)):
        warnings.add(left_out_as_title(row.number, row.first))
    return heading


def left_out_as_title(row: int, text: str) -> Sentence:
    return sentence("Row {row}: “{text}” was left out as a title.", row=row, text=excerpt(text))


def unmarked_clue(text: str) -> str:
    marker = _BULLET.match(text) or _NUMBER.match(text)
    return text[marker.end() :] if marker else text


def unmarked(drafts: list[Draft], warnings: Warnings) -> list[Draft]:
    """Removes bullets and numbering. If only the first line has none, it is left out as a title."""
    texts = _without(_BULLET, [draft.text for draft in drafts])
    if sum(bool(_TIGHT_BULLET.match(text)) for text in texts) > len(texts) / 2:
        texts = _without(_TIGHT_BULLET, texts)
    styles = (_NUMBER, _LOOSE_NUMBER, _BARE_NUMBER, _LETTER)
    if style := next((style for style in styles if _is_numbering(style, texts)), None):
        if style is _BARE_NUMBER:
            warnings.add(sentence("The number before each phrase was left out as numbering."))
        texts = _without(style, texts)
    plain = [replace(draft, text=text) for draft, text in zip(drafts, texts, strict=True)]
    unchanged = [at for at, draft in enumerate(drafts) if draft == plain[at]]
    if len(plain) > 3 and unchanged == [0] and not plain[0].clues:
        warnings.add(left_out_as_title(plain[0].place.row, plain.pop(0).text))
    return plain


def _is_numbering(style: re.Pattern[str], texts: list[str]) -> bool:
    markers = [found[1] for found in map(style.match, texts) if found]
    numbers = [int(m) if m.isdecimal() else ord(m.lower()) - ord("a") + 1 for m in markers]
    if style is _NUMBER:
        return len(numbers) > len(texts) / 2 or (len(numbers) > 1 and _counts_up(numbers))
    # Real phrases can begin like this too, so it must run through the whole list from 1.
    return len(numbers) >= max(3, len(texts) - 1) and numbers[0] == 1 and _counts_up(numbers)


def _counts_up(numbers: list[int]) -> bool:
    """Whether the numbers count up by one, allowing for a few deleted rows or restarts."""
    return sum(after != before + 1 for before, after in pairwise(numbers)) <= len(numbers) // 5


def _without(style: re.Pattern[str], texts: list[str]) -> list[str]:
    return [text[found.end() :] if (found := style.match(text)) else text for text in texts]
