"""Periodic work: marks the tables that people are at, and abandons those long idle."""

from contextlib import suppress
from datetime import timedelta
from uuid import UUID, uuid4

from channels.db import database_sync_to_async
from django.db.models import QuerySet
from django.utils import timezone

from events import log
from events.projections import catch_up
from events.step import DamagedStep
from games.rules.refusal import Refusal
from games.rules.table.commands import Abandon
from games.rules.table.roles import SITE
from games.tables.live.room_cache import RoomCache
from games.tables.lobby import attended
from games.tables.lobby.projection import LOBBY
from games.tables.models import Listing
from games.tables.room.envelope import Envelope
from games.tables.storage import stream_of, table_of

IDLE = timedelta(days=7)
# Once a correspondence game has started, its clock brings it to an end.
UNSTARTED_CORRESPONDENCE = timedelta(days=30)


async def mark_attended(rooms: RoomCache) -> None:
    live = (
        room for room in rooms if not room.timeline.table.private and not room.timeline.table.ended
    )
    if tables := [room.id for room in live if room.attended]:
        await database_sync_to_async(attended.mark, thread_sensitive=False)(tables)


async def mark_gathered(rooms: RoomCache) -> None:
    players: dict[str, set[str]] = {}
    for room in rooms:
        gathering = room.timeline.table.gathering
        if gathering and (here := set(filter(None, room.presence.in_this_process()))):
            players.setdefault(gathering, set()).update(here)
    if players:
        await database_sync_to_async(attended.mark_gathered, thread_sensitive=False)(players)


async def abandon_idle(rooms: RoomCache) -> None:
    for table in await database_sync_to_async(_idle_tables, thread_sensitive=False)():
        with suppress(Refusal, DamagedStep):
            async with rooms.enter(table) as room:
                await room.submit(SITE, Envelope(uuid4(), Abandon("idle")))


def _idle_tables() -> list[UUID]:
    catch_up(LOBBY)
    return [
        *_still_for(
            IDLE, Listing.objects.filter(status__in=("open", "playing"), correspondence=False)
        ),
        *_still_for(
            UNSTARTED_CORRESPONDENCE, Listing.objects.filter(status="open", correspondence=True)
        ),
    ]


def _still_for(time: timedelta, listings: QuerySet[Listing]) -> list[UUID]:
    long_ago = timezone.now() - time
    old = listings.filter(opened_at__lt=long_ago).values_list("table", flat=True)
    return [table_of(stream) for stream in log.still_since(list(map(stream_of, old)), long_ago)]
