"""Copies a pack for a table, which keeps the copy even if the pack is changed or deleted."""

from uuid import UUID

from games.packs.store import owned
from games.rules import contract
from games.rules.registry import PACK_RULES


def snapshot(pack_id: UUID, player_id: str) -> contract.Pack:
    pack = owned(pack_id, UUID(player_id))
    phrases = [(phrase["text"], phrase["aliases"], phrase["clues"]) for phrase in pack.phrases]
    return PACK_RULES.pack(phrases, str(pack.id), pack.name, player_id, "en")
