"""Copies a pack for a table or a report, which keeps the copy whatever becomes of the pack."""

from uuid import UUID

from games.packs import sharing, store
from games.packs.models import Pack
from games.players.models import Player
from games.rules import contract
from games.rules.registry import PACK_RULES


def for_host(pack_id: UUID, host: Player) -> contract.Pack:
    shared = sharing.playable(host).filter(pk=pack_id).first()
    return _snapshot(shared or store.owned(pack_id, host.pk))


def for_report(pack_id: UUID, *, owner: UUID, reporter: UUID) -> contract.Pack:
    """Whoever has opened the link can report the pack, even after blocking its owner."""
    if pack := Pack.objects.filter(pk=pack_id, owner=owner, grants__player=reporter).first():
        return _snapshot(pack)
    raise store.no_such_pack()


def _snapshot(pack: Pack) -> contract.Pack:
    """The owner stays the author of its text, so that erasing them erases it."""
    phrases = [(phrase["text"], phrase["aliases"], phrase["clues"]) for phrase in pack.phrases]
    return PACK_RULES.pack(phrases, str(pack.id), pack.name, str(pack.owner_id), pack.language)
