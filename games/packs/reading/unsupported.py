"""Recognises the kinds of file that we cannot read, so that a refusal can say what the file is."""

import re

from games.sentences import Sentence, sentence
from games.web.problems import Problem

_SIGNATURES = {
    rb"\xd0\xcf\x11\xe0": sentence(
        "This is an old Office file (.xls or .doc), or one with a password."
    ),
    rb"%PDF-": sentence("This is a PDF."),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0|"
    rb"....ftyp(?:hei|mif|avif)": sentence("This is an image."),
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": sentence("This is a compressed archive."),
}
_MARKUP = {
    r"\{\\rtf": sentence("This is a rich text document."),
    r"<(?:\?xml|!doctype|html|table|svg)\b": sentence("This is a web page or XML."),
    r'\[\s*["{\[].*\]\s*\Z|\{\s*".*\}\s*\Z': sentence("This is JSON."),
}
_ZIPPED = {
    "word/document.xml": sentence("This is a Word document."),
    "ppt/presentation.xml": sentence("This is a PowerPoint presentation."),
    "xl/workbook.bin": sentence("This is a binary workbook (.xlsb)."),
    "content.xml": sentence("This is an OpenDocument file."),
    "Index/Document.iwa": sentence("This is a Numbers or Pages file."),
}


def refuse_other_formats(content: bytes) -> None:
    for signature, reason in _SIGNATURES.items():
        if re.match(signature, content, re.DOTALL):
            raise unsupported(reason)


def refuse_markup(text: str) -> None:
    for opening, reason in _MARKUP.items():
        if re.match(opening, text.lstrip(), re.DOTALL | re.IGNORECASE):
            raise unsupported(reason)


def refuse_other_archives(parts: list[str]) -> None:
    for part, reason in _ZIPPED.items():
        if part in parts:
            raise unsupported(reason)
    if "[Content_Types].xml" not in parts:
        raise unsupported(sentence("This is a ZIP archive."))


def unsupported(reason: Sentence) -> Problem:
    # Translators: {reason} is a whole sentence, such as "This is a PDF."
    detail = sentence(
        "{reason} Paste the phrases instead, or save them as TXT, CSV, TSV or XLSX.", reason=reason
    )
    return Problem(400, "unsupported_file", detail)
