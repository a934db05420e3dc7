"""Decodes a file's bytes. Unicode is recognised, and older encodings are guessed with a warning."""

import codecs
import re

import charset_normalizer

from games.packs.reading.unsupported import unsupported
from games.packs.warnings_and_errors import Warnings, excerpt, unreadable
from games.sentences import sentence

# These are byte order marks. UTF-32 comes first, as one of its marks begins with one of UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_LATIN = {
    "cp1252": "Windows-1252",
    "cp1250": "Windows-1250",
    "mac_roman": "Mac Roman",
    "cp850": "DOS Latin",
}
_OTHER_SCRIPTS = [
    *("cp1251", "cp1253", "cp1255", "cp1256", "cp874", "koi8_r"),
    *("cp932", "cp949", "gb18030", "big5", "utf_16_le", "utf_16_be"),
]
# This finds signs of a wrong encoding: a capital or a symbol within a word, or a long run of
# accented letters.
_ODD = re.compile(
    r"(?<=[a-z])[À-ÖØ-ÞŒŠŸŽ]|(?<=[A-Za-z])[^\x00-\x7f\w\s’‘´–—…·\xad](?=[a-z])|"
    r"(?<=[A-Za-z])[¹³¼½¾](?=[a-z])|(?<=[a-z])[‚ƒ„†‡ˆ‰]|[^\x00-\x7f\s]{4,}|\ufffd"
)
_LINE_END = re.compile("\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
_SEPARATOR = re.compile("[\n\r\t,;]")


def decoded(content: bytes, warnings: Warnings) -> str:
    """Decodes the file, and turns every kind of line ending into a line feed."""
    marked = next(
        (name for mark, name in _BYTE_ORDER_MARKS.items() if content.startswith(mark)), None
    )
    encoding = marked or _unmarked_utf16(content)
    if not encoding and len(_CONTROL.findall(content.decode("latin-1"))) > 3 + len(content) / 20:
        raise unsupported(sentence("This is not a text file."))
    try:
        text = content.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding or _mostly_utf8(content):
            before = content[: error.start].decode(encoding or "utf-8")
            row = len(_LINE_END.findall(before)) + 1
            detail = sentence(
                "Row {row} is damaged, or in another encoding. "
                "Save it as UTF-8, or paste the phrases instead.",
                row=row,
            )
            raise unreadable(detail) from None
        text = _guessed(content, warnings)
    return _lines(text)


def _lines(text: str) -> str:
    return _LINE_END.sub("\n", text).replace("\ufeff", "").rstrip("\x00\x1a")


def _unmarked_utf16(content: bytes) -> str | None:
    """Recognises UTF-16 that has no byte order mark, by its line ends, tabs and commas.

    In any script those are ASCII, which in UTF-16 has a telltale zero byte.
    """
    separators = {
        encoding: len(_SEPARATOR.findall(content.decode(encoding, "replace")))
        for encoding in ("utf-16-le", "utf-16-be")
    }
    likelier = max(separators, key=separators.__getitem__)
    return likelier if separators[likelier] > 1 else None


def _mostly_utf8(content: bytes) -> bool:
    text = content.decode("utf-8", "replace")
    broken = text.count("\ufffd")
    return sum(not letter.isascii() for letter in text) - broken >= broken


def _guessed(content: bytes, warnings: Warnings) -> str:
    # A list is too short for charset-normalizer to tell Latin encodings apart, so we try those
    # ourselves, and leave it only the other scripts.
    readings = {name: content.decode(codec, "replace") for codec, name in _LATIN.items()}
    oddness = {name: len("".join(_ODD.findall(text))) for name, text in readings.items()}
    unusual = sum(byte > 127 for byte in content)
    name = next((name for name in readings if oddness[name] <= unusual / 10), None)
    if name:
        text = readings[name]
    elif best := charset_normalizer.from_bytes(content, cp_isolation=_OTHER_SCRIPTS).best():
        name, text = best.encoding, str(best)
    else:
        raise unreadable(
            sentence(
                "We cannot tell how this file’s letters are encoded. "
                "Save it as UTF-8, or paste the phrases instead."
            )
        )
    lines = enumerate(_lines(text).split("\n"), 1)
    row, line = next(((row, line) for row, line in lines if not line.isascii()), (1, text))
    warnings.add(
        sentence(
            "This file is not UTF-8, so it was read as {encoding}. "
            "Check the letters of row {row}, “{text}”.",
            encoding=name,
            row=row,
            text=excerpt(line),
        )
    )
    return text
