from datetime import UTC, datetime, timedelta

import pytest

from games.correspondence.outages import fair_deadline
from games.jobs.models import Outage

START, DAY = datetime(2030, 1, 1, tzinfo=UTC), timedelta(days=1)


def at(hours):
    return START + timedelta(hours=hours)


@pytest.mark.parametrize(
    ("outages", "deadline"),
    [
        ([], 24),
        ([(2, 3)], 25),
        ([(-5, 1)], 25),
        ([(2, 3), (10, 12)], 27),
        ([(20, 22)], 26),
        ([(23, 30)], 37),
        ([(23, 100)], 124),
        ([(2, 3), (24.5, 25.5)], 26.5),
        ([(25, 30)], 24),
        ([(24 - 1 / 3600, 24 + 5 / 3600)], 24 + 25 / 3600),
    ],
)
def test_a_day_long_clock_gets_back_what_outages_took(outages, deadline):
    stored = [Outage(began_at=at(began), ended_at=at(ended)) for began, ended in outages]
    assert fair_deadline(at(24), START, stored, DAY) == at(deadline)
