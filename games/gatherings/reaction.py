"""Queues a job for each gathering that a step in the log has given something to do."""

from collections.abc import Sequence
from uuid import UUID

from events.codec import Codec
from events.step import Step
from games.gatherings.access import GONE
from games.gatherings.jobs import sync_gathering
from games.gatherings.storage import PREFIX, gathering_of
from games.rules.contract import Event
from games.rules.gathering import events as e
from games.rules.table.events import GameFinished, TableAbandoned
from games.rules.text import Text
from games.tables import site_events, storage
from games.tables.models import GatheringAdmission, Invitation
from games.tables.site_events import PlayerChanged

CODEC = Codec[Event]([*e.EVENTS, *storage.SHAPES, *site_events.SHAPES], Text, storage.UPCASTS)
WANTS = (
    *(e.RoundStarted, e.RoundEnded, e.PauseSet, e.SeatGiven, e.MemberLeft, e.MemberRemoved),
    *(GameFinished, TableAbandoned, PlayerChanged),
)


def react(steps: Sequence[Step[Event]]) -> None:
    gatherings, tables, players = set(), [], []
    for step in steps:
        if step.stream.startswith(PREFIX):
            gatherings.add(gathering_of(step.stream))
        elif step.stream == site_events.STREAM:
            players += [
                UUID(each.player) for each in step.events if isinstance(each, PlayerChanged)
            ]
        else:
            tables.append(storage.table_of(step.stream))
    for rows in (
        Invitation.objects.filter(table__in=tables, gathering__isnull=False),
        GatheringAdmission.objects.filter(GONE, player__in=players),
    ):
        gatherings.update(rows.values_list("gathering", flat=True))
    for gathering in gatherings:
        sync_gathering.defer(gathering=str(gathering))
