"""Finds the unfinished tables at which a player may have a seat or be the host."""

from uuid import UUID

from events import log
from events.models import Checkpoint
from events.projections import catch_up
from games.players.models import Player
from games.tables.access.text_filter import ARRIVALS, people_in
from games.tables.lobby.projection import LOBBY
from games.tables.models import Listing
from games.tables.storage import CODEC, table_of


def unfinished(player: Player) -> set[UUID]:
    """It misses none even if the lobby's projection has stopped, but may then give too many."""
    catch_up(LOBBY)
    after, until = Checkpoint.objects.get(name=LOBBY.name).position, log.last_position()
    listed = Listing.objects.filter(attendance__player=player.pk, ended_at=None)
    tables = set(listed.values_list("table", flat=True))
    while steps := log.read_matching(CODEC, ARRIVALS, after=after, until=until, limit=LOBBY.batch):
        tables |= {table_of(s.stream) for s in steps if str(player.pk) in people_in(s.events)}
        after = steps[-1].position
    return tables
