"""Keeps the rows that say whose turn it is, and tells and reminds those players."""

from datetime import datetime, timedelta
from typing import Literal, get_args
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from events import reactions
from events.step import Step
from games.correspondence.models import Turn
from games.jobs import alarms
from games.jobs.queues import CLOCKS
from games.jobs.tasks import task
from games.notifications.inbox import notify
from games.notifications.models import Notification
from games.rules.contract import Event
from games.rules.table.events import AttentionNeeded
from games.tables.lobby import last_seen

TurnKind = Literal["table_ready", "your_turn", "time_low"]

# A reminder comes when this share of a move's time is left, and at most a day before the deadline.
SHARE_LEFT, LONGEST_WARNING = 0.25, timedelta(days=1)
LOOK_AGAIN = timedelta(seconds=5)


def update(table: UUID, needed: AttentionNeeded, step: Step[Event]) -> None:
    awaited = set(map(UUID, needed.players)) if needed.reason != "end" else set()
    for turn in Turn.objects.select_for_update().filter(table=table):
        if turn.player not in awaited or turn.window != needed.window:
            _end(turn)
            continue
        awaited.remove(turn.player)
        if needed.deadline and turn.deadline and needed.deadline != turn.deadline:
            extended, turn.deadline = needed.deadline > turn.deadline, needed.deadline
            turn.save()
            _set_reminder(turn, needed, step.at, even_if_late=extended)
    for player in awaited:
        turn = Turn.objects.create(
            table=table,
            player=player,
            window=needed.window,
            began=step.version,
            deadline=needed.deadline,
        )
        _tell(turn, "table_ready" if needed.reason == "start" else "your_turn", step.at)
        _set_reminder(turn, needed, step.at, even_if_late=False)


def _end(turn: Turn) -> None:
    alarms.cancel(tell_of_turn, [_key(turn, kind) for kind in get_args(TurnKind)])
    told = Notification.objects.filter(table=turn.table, player=turn.player)
    told.filter(occasion=str(turn.began)).update(over=True)
    turn.delete()


def _set_reminder(
    turn: Turn, needed: AttentionNeeded, now: datetime, *, even_if_late: bool
) -> None:
    """A decision that gets only a short time has no reminder."""
    if not (needed.deadline and needed.timer_seconds):
        return
    warning = min(timedelta(seconds=needed.timer_seconds * SHARE_LEFT), LONGEST_WARNING)
    due = needed.deadline - warning
    if due > now or even_if_late:
        _tell_later(turn, "time_low", max(due, now), happened_at=max(due, now))
    else:
        alarms.cancel(tell_of_turn, [_key(turn, "time_low")])


def _tell(turn: Turn, kind: TurnKind, happened_at: datetime) -> None:
    """Someone who is looking at the table is told only if they leave it without moving."""
    if last_seen.looking([turn.player]).filter(table=turn.table).exists():
        _tell_later(turn, kind, timezone.now() + LOOK_AGAIN, happened_at=happened_at)
    else:
        notify(
            turn.player, kind, table=turn.table, occasion=str(turn.began), happened_at=happened_at
        )


def _tell_later(turn: Turn, kind: TurnKind, due: datetime, *, happened_at: datetime) -> None:
    alarms.later(tell_of_turn, _key(turn, kind), due)(
        table=str(turn.table),
        player=str(turn.player),
        began=turn.began,
        kind=kind,
        at=happened_at.isoformat(),
    )


def _key(turn: Turn, kind: TurnKind) -> str:
    return f"{turn.table} {turn.player} {kind}"


@task("tell_of_turn", CLOCKS)
def tell_of_turn(*, table: str, player: str, began: int, kind: TurnKind, at: str) -> None:
    reactions.catch_up()
    with transaction.atomic():
        running = Turn.objects.select_for_update().exclude(deadline__lte=timezone.now())
        if turn := running.filter(table=table, player=player, began=began).first():
            _tell(turn, kind, datetime.fromisoformat(at))
