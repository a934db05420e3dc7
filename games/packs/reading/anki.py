"""What Anki adds to a text export: lines of settings at the top, and markup in the fields."""

import html
import re

_SETTING = re.compile(r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)\n")
_SEPARATORS = {"pipe": "bar", "space": " ", "colon": ":"}
# Older versions write no settings, so their fields are known by these.
_SIGNS = re.compile(r"<br ?/?>|<div>|&nbsp;|\[sound:")
_MEDIA = re.compile(r"\[(?:sound|anki):[^\[\]]*\]")
_CLOZE = re.compile(r"\{\{c\d+::([^{}]{0,500}?)(?:::[^{}]{0,500})?\}\}")
_BREAK = re.compile(r"</?(?:br|div|p|li|tr)\b[^<>]*>", re.IGNORECASE)
# Python refuses to convert a character reference of thousands of digits.
_TAG = re.compile(r"</?[a-zA-Z!][^<>]*>|&#\d{9,}")


class Export:
    """Any text. If it is not Anki's, it has no settings, and its fields are left alone."""

    def __init__(self, text: str) -> None:
        said, end = {}, 0
        while line := _SETTING.match(text, end):
            said[line[1]], end = line[2].rstrip(), line.end()
        self.is_ankis, self.has_header = end > 0, "columns" in said
        # The settings leave only the columns' titles and blank lines, so rows keep their numbers.
        self.text = said.get("columns", "") + "\n" * text.count("\n", 0, end) + text[end:]
        separator = said.get("separator", "").strip().lower()[:10]
        self.separator = _SEPARATORS.get(separator, separator)
        # These columns hold tags, decks, note types and ids.
        self._unwanted = {number for name, number in said.items() if name.endswith(" column")}
        signs = "\t" in text and _SIGNS.search(text)
        self._html = said.get("html", "true" if signs else "") == "true"

    def plain(self, fields: list[str]) -> list[str]:
        if self.is_ankis or self._html:
            fields = [_CLOZE.sub(r"\1", _MEDIA.sub("", field)) for field in fields]
        if self._html:
            fields = [html.unescape(_TAG.sub("", _BREAK.sub("\n", field))) for field in fields]
        return ["" if str(n) in self._unwanted else field for n, field in enumerate(fields, 1)]
