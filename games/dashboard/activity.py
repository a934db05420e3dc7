"""Reads how much the site was used on each of its latest days."""

from datetime import date, timedelta

from django.db.models import Count
from django.db.models.functions import TruncDate
from django.utils import timezone
from msgspec import Struct

from events import log
from events.models import Checkpoint
from events.projections import catch_up
from games.dashboard.models import DailyGames, DailyPerson
from games.dashboard.projection import ACTIVITY
from games.moderation.models import Case
from games.moderation.projection import CASES

MOST_STEPS_TO_WAIT_FOR = 5000


class DayOfActivity(Struct, frozen=True):
    """One day in UTC. `people` counts each person once, and no bots. Appeals are not `reports`."""

    day: date
    people: int
    games_started: int
    games_finished: int
    reports: int


def catch_up_if_near() -> bool:
    """Gives False if a projection has so much to read, as after an upgrade, that it is left to
    the server's background work.
    """
    positions, last = dict(Checkpoint.objects.values_list("name", "position")), log.last_position()
    needed = (ACTIVITY, CASES)
    near = [p for p in needed if last - positions.get(p.name, 0) <= MOST_STEPS_TO_WAIT_FOR]
    for projection in near:
        catch_up(projection)
    return len(near) == len(needed)


def latest_days(count: int) -> list[DayOfActivity]:
    """Gives every day up to today, oldest first."""
    first = timezone.now().date() - timedelta(days=count - 1)
    days = [first + timedelta(days=number) for number in range(count)]
    games = {day: DailyGames(day) for day in days} | DailyGames.objects.in_bulk(days)
    played = DailyPerson.objects.filter(day__gte=first)
    people = dict(played.values_list("day").annotate(Count("digest")))
    filed = Case.objects.filter(sanction=None, at__date__gte=first)
    reports = dict(filed.values_list(TruncDate("at")).annotate(Count("id")))
    return [
        DayOfActivity(
            day, people.get(day, 0), games[day].started, games[day].finished, reports.get(day, 0)
        )
        for day in days
    ]
