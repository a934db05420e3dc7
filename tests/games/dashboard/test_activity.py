from dataclasses import replace
from datetime import UTC, datetime, time, timedelta

import pytest
from msgspec.structs import asdict, astuple

from events import log, projections
from games.dashboard import activity
from games.dashboard.models import DailyPerson
from games.dashboard.projection import ACTIVITY
from games.rules.cake.commands import Accuse
from games.rules.table import commands as c
from games.rules.table.roles import SITE
from games.tables.storage import CODEC
from tests.support.sitting import Sitting
from tests.support.stored import steps_of

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def today(monkeypatch):
    """The day does not change during a test."""
    now = datetime.now(UTC)
    monkeypatch.setattr("django.utils.timezone.now", lambda: now)
    return datetime.combine(now.date(), time(), UTC)


def cake(players, at):
    sitting = Sitting("cake", players)
    sitting.now = at
    return sitting


def solved(sitting):
    solution = sitting.table.play.solution
    sitting.do(0, Accuse(**asdict(solution)))
    return sitting


def store(*sittings):
    for sitting in sittings:
        for step in steps_of(sitting):
            log.append(CODEC, step)


def figures(days):
    """The people, games started and games finished of each day."""
    assert activity.catch_up_if_near()
    return [astuple(day)[1:4] for day in activity.latest_days(days)]


def test_each_person_who_plays_counts_once_a_day(today):
    family = cake(3, today)
    family.do(2, c.Leave())
    family.do(0, c.AddBot("gentle"))
    family.do(0, c.AddLocalSeat("Kit"))
    store(family.start(), cake(2, today).start(), cake(5, today))
    assert figures(1) == [(3, 2, 0)]

    handed_over = cake(2, today).start()
    handed_over.do(0, c.CallStandIn(1))
    handed_over.do(9, c.TakeOver(1, 1))
    handed_over.do(SITE, c.Abandon("stopped"))
    store(handed_over)
    assert figures(1) == [(4, 3, 0)]


def test_a_game_over_midnight_starts_on_one_day_and_finishes_on_the_next(today):
    late = cake(2, today - timedelta(seconds=1)).start()
    late.now = today
    store(solved(late), cake(2, today - timedelta(days=3)).start())
    assert figures(3) == [(0, 0, 0), (2, 1, 0), (0, 0, 1)]
    assert activity.latest_days(3)[-1].day == today.date()


@pytest.mark.parametrize("batch", [1, 2, 5])
def test_the_rows_do_not_depend_on_the_batch_size_or_link_a_persons_days(today, batch):
    store(*(solved(cake(2 + n % 2, today - timedelta(days=n % 3)).start()) for n in range(6)))
    projections.catch_up(replace(ACTIVITY, batch=batch))
    assert projections.differences(ACTIVITY, lambda *_: None) == []
    assert figures(3) == [(3, 2, 2)] * 3
    assert DailyPerson.objects.values("digest").distinct().count() == 9


def test_a_reader_does_not_wait_for_a_long_history(today, monkeypatch):
    store(cake(2, today).start())
    monkeypatch.setattr(activity, "MOST_STEPS_TO_WAIT_FOR", 2)
    assert not activity.catch_up_if_near()
    assert not DailyPerson.objects.exists()
