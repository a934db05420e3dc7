"""What Anki adds to a text export: lines of settings at the top, and markup in the fields."""

import html
import re

_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column)"
    r":(.*)\n"
)
_SEPARATORS = {"pipe": "bar", "space": " ", "colon": ":"}
# Older versions write no settings, so their fields are known by these.
_SIGNS = re.compile(r"<br ?/?>|<div>|&nbsp;|\[sound:")
_MEDIA = re.compile(r"\[(?:sound|anki):[^\[\]]*\]")
_CLOZE = re.compile(r"\{\{c\d+::([^{}]{0,500}?)(?:::[^{}]{0,500})?\}\}")
_BREAK = re.compile(r"</?(?:br|div|p|li|tr)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z!][^<>]*>")


class Export:
    """Any text. If it is not Anki's, it has no settings, and its fields are left alone."""

    def __init__(self, text: str) -> None:
        self._settings: dict[str, str] = {}
        end = 0
        while line := _SETTING.match(text, end):
            self._settings[line[1]], end = line[2], line.end()
        self.is_ankis = end > 0
        # The settings leave blank lines, so that the rows keep their numbers.
        self.text = "\n" * text.count("\n", 0, end) + text[end:]
        self.titles = self._settings.get("columns")
        signs = "\t" in text and _SIGNS.search(text)
        self._html = self._settings.get("html", "true" if signs else "").strip() == "true"

    @property
    def separator(self) -> str | None:
        named = self._settings.get("separator", "").lower()[:10]
        return _SEPARATORS.get(named.strip(), named.strip() or named) or None

    @property
    def unwanted(self) -> frozenset[int]:
        """The columns of tags, decks, note types and ids."""
        numbers = (text.strip() for key, text in self._settings.items() if key.endswith(" column"))
        return frozenset(int(n) - 1 for n in numbers if n.isdecimal() and len(n) < 4)

    def plain(self, field: str) -> str:
        if self.is_ankis or self._html:
            field = _CLOZE.sub(r"\1", _MEDIA.sub("", field))
        if self._html:
            # Python refuses to convert a number of thousands of digits.
            field = re.sub(r"&#\d{9,}", "", _TAG.sub("", _BREAK.sub("\n", field)))
            return html.unescape(field)
        return field
