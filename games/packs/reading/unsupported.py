"""Recognises the kinds of file that we cannot read, so that a refusal can say what the file is."""

import re

from games.sentences import Sentence, sentence
from games.web.problems import Problem

_SIGNATURES = {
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
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")


def refuse_other_formats(content: bytes) -> None:
    for signature, reason in _SIGNATURES.items():
        if re.match(signature, content, re.DOTALL):
            raise unsupported(reason)


def refuse_other_text(text: str) -> None:
    if len(_CONTROL.findall(text)) > 3 + len(text) / 20:
        raise unsupported(sentence("This is not a text file."))
    for opening, reason in _MARKUP.items():
        if re.match(opening, text.lstrip(), re.DOTALL | re.IGNORECASE):
            raise unsupported(reason)


def unsupported(reason: Sentence) -> Problem:
    # Translators: {reason} is a whole sentence, such as "This is a PDF."
    detail = sentence(
        "{reason} Paste the phrases instead, or save them as CSV in UTF-8, or as XLSX.",
        reason=reason,
    )
    return Problem(400, "unsupported_file", detail)
