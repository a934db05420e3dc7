"""Stores a host's own phrases for a table as one text, so that they can be erased together."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from games.rules.breadcrumbs.deck import PHRASES_ON_A_CARD, Entry
from games.rules.breadcrumbs.matcher import gives_away
from games.rules.contract import Pack, PackRow, PackRules
from games.rules.text import Text


def packed(
    entries: Sequence[Entry], *, id: str, name: str, owner: str, language: str = "en"
) -> Pack:
    """Makes a table's pack. It suits bots only if every phrase comes with clues."""
    body = Text(msgspec.json.encode(entries).decode(), owner)
    suits_bots = all(entry.clues for entry in entries)
    return Pack(id, Text(name, owner), len(entries), suits_bots, body, language)


def unpacked(pack: Pack) -> tuple[Entry, ...]:
    """Gives the pack's entries, or none once its owner's text has been erased."""
    return msgspec.json.decode(pack.body.value or "[]", type=tuple[Entry, ...])


def entries_at(pack: Pack, numbers: Sequence[int]) -> list[Entry]:
    """Decodes only these entries, which is quick enough to do for each card of a large pack."""
    undecoded = msgspec.json.decode(pack.body.value or "[]", type=list[msgspec.Raw])
    return [msgspec.json.decode(undecoded[number], type=Entry) for number in numbers]


def blank(pack: Pack) -> Pack:
    entries = [Entry("", "?", (), ())] * pack.size
    return replace(pack, body=Text(msgspec.json.encode(entries).decode(), pack.body.author))


def _from_rows(rows: Sequence[PackRow], id: str, name: str, owner: str, language: str) -> Pack:
    entries = [Entry("custom", text, (*aliases,), (*clues,)) for text, aliases, clues in rows]
    return packed(entries, id=id, name=name, owner=owner, language=language)


def _rows(pack: Pack) -> list[PackRow]:
    return [(entry.text, entry.aliases, entry.clues) for entry in unpacked(pack)]


RULES = PackRules(
    fewest_phrases=PHRASES_ON_A_CARD,
    gives_away=gives_away,
    pack=_from_rows,
    rows=_rows,
)
