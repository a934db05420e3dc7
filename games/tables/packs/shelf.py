"""The packs that a player keeps."""

from uuid import UUID

from games.tables.packs.models import Pack
from games.web.problems import Problem


def owned(pack_id: UUID, player_id: UUID | str) -> Pack:
    if pack := Pack.objects.filter(id=pack_id, owner_id=player_id).first():
        return pack
    raise Problem(404, "not_found", "You have no such pack. It may have been deleted.")
