"""What a table takes of a pack. It keeps that, whatever becomes of the pack."""

from uuid import UUID

from games.packs.store import owned
from games.rules import contract
from games.rules.breadcrumbs.deck import Entry
from games.rules.breadcrumbs.packs import packed

KIND = "custom"


def snapshot(pack_id: UUID, player_id: str) -> contract.Pack:
    pack = owned(pack_id, UUID(player_id))
    entries = [
        Entry(KIND, phrase["text"], tuple(phrase["aliases"]), tuple(phrase["clues"]))
        for phrase in pack.phrases
    ]
    return packed(entries, id=str(pack.id), name=pack.name, owner=player_id)
