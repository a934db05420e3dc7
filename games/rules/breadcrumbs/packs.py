"""A host's own phrases, as a table keeps them: one erasable text, however many there are."""

from collections.abc import Sequence
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from games.rules.breadcrumbs.deck import Entry
from games.rules.contract import Pack
from games.rules.text import Text


def packed(entries: Sequence[Entry], *, id: str, name: str, owner: str) -> Pack:
    """Bots can give clues only if every phrase comes with some."""
    body = Text(msgspec.json.encode(entries).decode(), owner)
    return Pack(id, Text(name, owner), len(entries), all(entry.clues for entry in entries), body)


@lru_cache(maxsize=16)
def unpacked(pack: Pack) -> tuple[Entry, ...]:
    """Empty once its owner's text has been erased."""
    return msgspec.json.decode(pack.body.value or "[]", type=tuple[Entry, ...])


def blank(pack: Pack) -> Pack:
    entries = [Entry("", "?", (), ())] * pack.size
    return replace(pack, body=Text(msgspec.json.encode(entries).decode(), pack.body.author))
