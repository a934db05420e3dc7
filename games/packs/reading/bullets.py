"""Removes bullets and numbering. A leading number goes only if the whole list is numbered."""

import re
from itertools import pairwise

from msgspec.structs import replace

from games.packs.phrases import Draft
from games.packs.warnings_and_errors import Place, Warnings, excerpt, located
from games.sentences import Sentence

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


def is_heading(text: str) -> bool:
    return bool(_HEADING.fullmatch(text))


def unmarked_clue(text: str) -> str:
    marker = _BULLET.match(text) or _NUMBER.match(text)
    return text[marker.end() :] if marker else text


def unmarked(drafts: list[Draft], warnings: Warnings) -> list[Draft]:
    """Removes bullets and numbering. If only the first line has none, it is left out as a title."""
    plain = _without(_BULLET, drafts)
    if _count(_TIGHT_BULLET, plain) > len(plain) / 2:
        plain = _without(_TIGHT_BULLET, plain)
    if style := _numbering(plain):
        if style is _BARE_NUMBER:
            warnings.add(
                located(
                    plain[-1].place,
                    "Row {row}: the number in “{text}” was taken for numbering and left out, "
                    "as were those above it.",
                    "Row {row}, item {item}: the number in “{text}” was taken for numbering "
                    "and left out, as were those above it.",
                    text=excerpt(plain[-1].text),
                )
            )
        plain = _without(style, plain)
    marked = [before.text != after.text for before, after in zip(drafts, plain, strict=True)]
    if len(marked) > 3 and all(marked[1:]) and not marked[0] and not plain[0].clues:
        warnings.add(left_out_as_title(plain[0].place, plain[0].text))
        return plain[1:]
    return plain


def left_out_as_title(place: Place, text: str) -> Sentence:
    return located(
        place,
        "Row {row}: “{text}” was left out as a title.",
        "Row {row}, item {item}: “{text}” was left out as a title.",
        text=excerpt(text),
    )


def _numbering(drafts: list[Draft]) -> re.Pattern[str] | None:
    numbers = _numbers(_NUMBER, drafts)
    if len(numbers) > len(drafts) / 2 or (len(numbers) > 1 and _counts_up(numbers)):
        return _NUMBER
    # Real phrases can begin like this too, so these count as numbering only if they run through the
    # whole list from 1.
    for style in (_LOOSE_NUMBER, _BARE_NUMBER, _LETTER):
        numbers = _numbers(style, drafts)
        if len(numbers) >= max(3, len(drafts) - 1) and numbers[0] == 1 and _counts_up(numbers):
            return style
    return None


def _numbers(style: re.Pattern[str], drafts: list[Draft]) -> list[int]:
    markers = [found[1] for draft in drafts if (found := style.match(draft.text))]
    return [int(m) if m.isdecimal() else ord(m.lower()) - ord("a") + 1 for m in markers]


def _counts_up(numbers: list[int]) -> bool:
    """Whether the numbers count up by one, allowing for a few deleted rows or restarts."""
    slips = sum(after != before + 1 for before, after in pairwise(numbers))
    return slips <= len(numbers) // 5


def _count(style: re.Pattern[str], drafts: list[Draft]) -> int:
    return sum(bool(style.match(draft.text)) for draft in drafts)


def _without(style: re.Pattern[str], drafts: list[Draft]) -> list[Draft]:
    return [
        replace(draft, text=draft.text[found.end() :])
        if (found := style.match(draft.text))
        else draft
        for draft in drafts
    ]
