"""Jobs for later. Each has a key, and replaces any earlier alarm with that key.

Procrastinate can schedule a job too, but each of its polls reads every scheduled job. Alarms wait
in a table of their own, which is indexed by time, and become jobs when they are due.
"""

from collections.abc import Callable, Collection
from datetime import datetime
from typing import Any, ParamSpec

from procrastinate.tasks import Task

from games.jobs.models import Alarm
from games.jobs.queues import QUEUES

P = ParamSpec("P")

# Fetching a job slows down as its queue grows, so after an outage the backlog stays here.
MOST_WAITING = 100
_QUEUE_NAMES = ", ".join(f"'{queue.name}'" for queue in QUEUES)

# It is one statement, so that an alarm becomes exactly one job however many processes run it.
RELEASE_DUE = f"""
WITH due AS (
    DELETE FROM jobs_alarm WHERE key = ANY(ARRAY(
        SELECT key FROM unnest(ARRAY[{_QUEUE_NAMES}]) AS name, LATERAL (
            SELECT key FROM jobs_alarm WHERE queue = name AND due_at <= now() ORDER BY due_at
            LIMIT greatest(0, {MOST_WAITING} - (
                SELECT count(*) FROM procrastinate_jobs
                WHERE queue_name = name AND status = 'todo' AND attempts = 0
            ))
            FOR UPDATE SKIP LOCKED
        ) AS of_the_queue
    )) RETURNING *
)
INSERT INTO procrastinate_jobs (queue_name, task_name, args)
SELECT queue, task, arguments FROM due ORDER BY due_at
"""


def later(task: Task[Any, Any, P], key: str, due_at: datetime) -> Callable[P, None]:
    """Call the result with the task's arguments, to set the alarm in the current transaction."""

    def set_alarm(*_: P.args, **arguments: P.kwargs) -> None:
        alarm = Alarm(_key(task, key), due_at, task.queue, task.name, arguments)
        Alarm.objects.bulk_create(
            [alarm],
            update_conflicts=True,
            unique_fields=["key"],
            update_fields=["due_at", "arguments"],
        )

    return set_alarm


def cancel(task: Task[Any, Any, Any], keys: Collection[str]) -> None:
    Alarm.objects.filter(key__in=[_key(task, key) for key in keys]).delete()


def _key(task: Task[Any, Any, Any], key: str) -> str:
    return f"{task.name} {key}"
