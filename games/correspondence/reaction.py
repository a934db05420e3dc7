"""Sets a table's alarms and tells its players, each time that it needs someone's attention."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from uuid import UUID

from django.utils import timezone

from events.step import Step
from games.correspondence import turns
from games.correspondence.jobs import end_pause, move_bots, run_out_clock
from games.jobs import alarms
from games.notifications.inbox import notify
from games.notifications.models import Notification
from games.rules.contract import Event
from games.rules.table.events import AttentionNeeded, StandInSeated
from games.tables.models import LastSeen
from games.tables.storage import table_of

LONGEST_PAUSE = timedelta(days=60)
# While a player is at the table, its room plays the bots at their usual pace.
TIME_FOR_THE_ROOM = timedelta(seconds=15)


def react(steps: Sequence[Step[Event]]) -> None:
    """Of each table, only the latest step matters, and any in which a player lost their seat."""
    latest: dict[UUID, tuple[Step[Event], AttentionNeeded]] = {}
    for step in steps:
        needed = next(event for event in step.events if isinstance(event, AttentionNeeded))
        latest[table_of(step.stream)] = step, needed
        _tell_of_stand_ins(step, needed)
    for table, (step, needed) in latest.items():
        turns.update(table, needed, step)
        _set_alarms(table, needed, step.at)
        away = [UUID(player) for player in needed.away if player]
        stood_in = Notification.objects.filter(table=table, kind="stood_in", over=False)
        stood_in.exclude(player__in=() if needed.reason == "end" else away).update(over=True)
        for player in (*map(UUID, needed.players), *away) if needed.reason == "end" else ():
            notify(player, "game_ended", table=table, happened_at=step.at)


def _tell_of_stand_ins(step: Step[Event], needed: AttentionNeeded) -> None:
    for event in step.events:
        match event:
            case StandInSeated(seat, _, "timed_out" | "called") if player := needed.away[seat]:
                table, occasion = table_of(step.stream), f"step {step.version}"
                notify(player, "stood_in", table=table, occasion=occasion, happened_at=step.at)


def _set_alarms(table: UUID, needed: AttentionNeeded, at: datetime) -> None:
    key = str(table)
    for task in (run_out_clock, end_pause, move_bots):
        alarms.cancel(task, [key])
    if needed.reason == "pause":
        alarms.later(end_pause, key, at + LONGEST_PAUSE)(table=key)
    if needed.deadline:
        set_alarm = alarms.later(run_out_clock, key, needed.deadline)
        set_alarm(table=key, deadline=needed.deadline.isoformat())
    if needed.bots and LastSeen.objects.filter(table=table, here_until__gt=timezone.now()).exists():
        alarms.later(move_bots, key, at + TIME_FOR_THE_ROOM)(table=key)
    elif needed.bots:
        move_bots.defer(table=key)
