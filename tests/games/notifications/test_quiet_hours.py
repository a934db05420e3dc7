from datetime import datetime, time

import pytest

from games.notifications.quiet_hours import end_of_quiet


@pytest.mark.parametrize(
    ("now", "start", "end", "zone", "until"),
    [
        ("2030-01-01T20:59Z", 22, 8, "Europe/Madrid", None),
        ("2030-01-01T21:00Z", 22, 8, "Europe/Madrid", "2030-01-02T07:00Z"),
        ("2030-01-02T03:00Z", 22, 8, "Europe/Madrid", "2030-01-02T07:00Z"),
        ("2030-01-02T07:00Z", 22, 8, "Europe/Madrid", None),
        ("2030-01-01T04:00Z", 9, 15, "Asia/Kolkata", "2030-01-01T09:30Z"),
        ("2030-01-01T12:00Z", 9, 15, "Asia/Kolkata", None),
        ("2030-01-01T23:00Z", 22, 0, "UTC", "2030-01-02T00:00Z"),
        # The clocks go forward in this night, and then back.
        ("2030-03-30T22:00Z", 22, 8, "Europe/Madrid", "2030-03-31T06:00Z"),
        ("2030-10-26T22:00Z", 22, 8, "Europe/Madrid", "2030-10-27T07:00Z"),
    ],
)
def test_quiet_hours_follow_the_players_own_clock(now, start, end, zone, until):
    found = end_of_quiet(datetime.fromisoformat(now), time(start), time(end), zone)
    assert found == (until and datetime.fromisoformat(until))
