"""Tells people of a rematch that they were not there for, and of a gathering that starts soon."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from uuid import UUID

from django.utils import timezone

from events.codec import Codec
from events.step import DamagedStep, Step
from games.gatherings import storage as gatherings
from games.jobs import alarms
from games.jobs.queues import CLOCKS
from games.jobs.tasks import task
from games.notifications.inbox import notify
from games.notifications.models import Notification
from games.players import friendships
from games.rules.contract import Event
from games.rules.gathering import events as e
from games.rules.table.events import RematchCalled
from games.rules.text import Text
from games.tables import storage
from games.tables.live.from_threads import state_of

CODEC = Codec[Event]([*e.EVENTS, *storage.SHAPES], Text, storage.UPCASTS)
WANTS = (RematchCalled, e.GatheringOpened, e.TimeSet, e.RoundStarted)

# Those who are at a table follow its rematch by themselves within this time.
TIME_TO_FOLLOW = timedelta(seconds=4)
WARNING = timedelta(minutes=15)


def react(steps: Sequence[Step[Event]]) -> None:
    for step in steps:
        for event in step.events:
            match event:
                case RematchCalled(table, _, caller):
                    tell = alarms.later(tell_of_rematch, table, step.at + TIME_TO_FOLLOW)
                    tell(table=table, caller=caller, at=step.at.isoformat())
                case e.GatheringOpened(starts_at=time) | e.TimeSet(time):
                    _set_warning(step, time)
                case e.RoundStarted():
                    _set_warning(step, None)


def _set_warning(step: Step[Event], starts_at: datetime | None) -> None:
    id = gatherings.gathering_of(step.stream)
    alarms.cancel(tell_of_gathering, [str(id)])
    if step.version > 1:
        earlier = Notification.objects.filter(gathering=id, kind="gathering_soon")
        earlier.exclude(occasion=str(starts_at and starts_at.timestamp())).update(over=True)
    if starts_at and starts_at > step.at:
        due = max(step.at, starts_at - WARNING)
        alarms.later(tell_of_gathering, str(id), due)(gathering=str(id), at=due.isoformat())


@task("tell_of_rematch", CLOCKS)
def tell_of_rematch(*, table: str, caller: str, at: str) -> None:
    """Strangers who have left a live game are not called back to it."""
    id, sender = UUID(table), UUID(caller)
    with suppress(DamagedStep):
        now = state_of(id)
        for player in map(UUID, now.people - {caller} if now.status == "open" else ()):
            if now.private or now.options.correspondence or friendships.are_friends(sender, player):
                when = datetime.fromisoformat(at)
                notify(
                    player, "rematch", table=id, sender=sender, occasion="open", happened_at=when
                )


@task("tell_of_gathering", CLOCKS)
def tell_of_gathering(*, gathering: str, at: str) -> None:
    id = UUID(gathering)
    now = gatherings.load(id)
    if now.status != "open" or not (now.starts_at and now.starts_at > timezone.now()):
        return
    invited = Notification.objects.filter(gathering=id, kind="invited").values_list("player")
    people = {now.organiser, *now.members, *(str(player) for (player,) in invited)}
    for player in people - now.left - now.removed:
        notify(
            player,
            "gathering_soon",
            gathering=id,
            occasion=str(now.starts_at.timestamp()),
            happened_at=datetime.fromisoformat(at),
        )
