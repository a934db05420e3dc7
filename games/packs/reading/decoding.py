"""Turns a file's bytes into text."""

import re

import charset_normalizer

from games.packs.languages import code_page
from games.packs.warnings_and_errors import Warnings, excerpt, unreadable
from games.sentences import sentence

_LINE_END = re.compile("\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")


def decoded(content: bytes, language: str, warnings: Warnings) -> str:
    """Decodes the file, and turns every kind of line ending into a line feed."""
    encodings = ["utf_8", "utf_16", "utf_32", code_page(language)]
    # The library would score how much a sample looks like prose, which a list does not, and so it
    # would misread valid UTF-8. With a sample of one byte, it takes the encoding that fits.
    match = charset_normalizer.from_bytes(
        content, steps=1, chunk_size=1, threshold=100, cp_isolation=encodings
    ).best()
    if match is None:
        detail = sentence(
            "We cannot tell how this file’s letters are encoded. "
            "Save it as UTF-8, or paste the phrases instead."
        )
        raise unreadable(detail)
    text = _LINE_END.sub("\n", str(match)).replace("\ufeff", "").rstrip("\x00\x1a")
    unusual = ((n, line) for n, line in enumerate(text.split("\n"), 1) if not line.isascii())
    if not match.encoding.startswith("utf") and (first := next(unusual, None)):
        detail = sentence(
            "This file is not UTF-8, so it was read as {encoding}. "
            "Check the letters of row {row}, “{text}”.",
            encoding=match.encoding.replace("cp", "Windows-"),
            row=first[0],
            text=excerpt(first[1]),
        )
        warnings.add(detail)
    return text
