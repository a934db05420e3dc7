"""Wraps what people type, and their names.

These are plain classes on purpose. msgspec cannot encode them unaided, so no text reaches the log
or a client without passing the hook that stores it erasably or decides who may read it.
"""

import re
import unicodedata

from games.rules import text_refusals
from games.rules.refusal import Refusal


class Text:
    """Something that `author` typed or, if there is no author, the site's own wording.

    `value` is None once the text has been erased.
    """

    __slots__ = ("author", "value")

    def __init__(self, value: str | None, author: str | None = None) -> None:
        self.value = value
        self.author = author

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and (self.value, self.author) == (other.value, other.author)

    def __hash__(self) -> int:
        return hash((self.value, self.author))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.value!r}, {self.author!r})"


class Name(Text):
    """Stands for whatever a player is called at the time of reading."""

    __slots__ = ()

    def __init__(self, player: str) -> None:
        super().__init__(None, player)


# Postgres cannot store a NUL or half a surrogate pair, and the other controls are not text.
_UNSTORABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_INVISIBLE = frozenset({"Zs", "Cf", "Mn"})


def typed(raw: str, *, author: str, what: str, limit: int) -> Text:
    """Tidy what someone typed into one line, or refuse it. `what` is its kind, such as "clue"."""
    line = " ".join(unicodedata.normalize("NFC", raw).split())
    if len(line) > limit:
        raise Refusal("too_long", text_refusals.too_long(what, limit, len(line)))
    if found := _UNSTORABLE.search(line):
        raise Refusal("bad_text", text_refusals.bad_character(what, f"U+{ord(found[0]):04X}"))
    if all(unicodedata.category(letter) in _INVISIBLE for letter in line):
        raise Refusal("blank", text_refusals.blank(what))
    return Text(line, author)
