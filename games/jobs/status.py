"""What is wrong with the queues, for `doctor` and the dashboard."""

from datetime import timedelta

from django.db.models import Count, Q
from django.utils import timezone
from msgspec import Struct
from procrastinate.contrib.django.models import ProcrastinateJob, ProcrastinateWorker

from games.jobs.upkeep import DEAD_SECONDS


class FailingJobs(Struct, frozen=True):
    """The jobs of one task that have failed and will be tried again, and those lately given up."""

    task: str
    retrying: int
    given_up: int


def failing() -> list[FailingJobs]:
    retrying, given_up = Q(status__in=["todo", "doing"], attempts__gt=0), Q(status="failed")
    rows = (
        ProcrastinateJob.objects.filter(retrying | given_up)
        .values_list("task_name")
        .annotate(retrying=Count("id", filter=retrying), given_up=Count("id", filter=given_up))
        .order_by("task_name")
    )
    return [FailingJobs(*row) for row in rows]


def overdue() -> int:
    """How many jobs are due while no process is running jobs."""
    now = timezone.now()
    alive_since = now - timedelta(seconds=DEAD_SECONDS)
    if ProcrastinateWorker.objects.filter(last_heartbeat__gt=alive_since).exists():
        return 0
    return ProcrastinateJob.objects.filter(status="todo").exclude(scheduled_at__gt=now).count()
