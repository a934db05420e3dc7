"""Files that people bring and that we do not read, each refused by name."""

import re

from games.web.problems import Problem

_SIGNATURES = {
    rb"\xd0\xcf\x11\xe0": "an old Office file (.xls or .doc), or one with a password",
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0": "an image",
    rb"....ftyp(?:hei|mif|avif)": "an image",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": "a compressed archive",
}
_MARKUP = {
    r"\{\\rtf": "a rich text document",
    r"<(?:\?xml|!doctype|html|table|svg)\b": "a web page or XML",
    r'\[\s*["{\[].*\]\s*\Z|\{\s*".*\}\s*\Z': "JSON",
}
_ZIPPED = {
    "word/document.xml": "a Word document",
    "ppt/presentation.xml": "a PowerPoint presentation",
    "xl/workbook.bin": "a binary workbook (.xlsb)",
    "content.xml": "an OpenDocument file",
    "Index/Document.iwa": "a Numbers or Pages file",
}


def refuse_other_formats(content: bytes) -> None:
    for signature, kind in _SIGNATURES.items():
        if re.match(signature, content, re.DOTALL):
            raise unsupported(kind)


def refuse_markup(text: str) -> None:
    for opening, kind in _MARKUP.items():
        if re.match(opening, text.lstrip(), re.DOTALL | re.IGNORECASE):
            raise unsupported(kind)


def refuse_other_archives(parts: list[str]) -> None:
    for part, kind in _ZIPPED.items():
        if part in parts:
            raise unsupported(kind)
    if "[Content_Types].xml" not in parts:
        raise unsupported("a ZIP archive")


def unsupported(kind: str) -> Problem:
    advice = "Paste the phrases instead, or save them as TXT, CSV, TSV or XLSX."
    return Problem(400, "unsupported_file", f"This is {kind}. {advice}")
