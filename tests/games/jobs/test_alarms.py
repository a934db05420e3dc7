from datetime import timedelta

from django.db import connection
from django.utils import timezone

from games.correspondence.jobs import end_pause, move_bots
from games.jobs import alarms, uptime
from games.jobs.models import Alarm, Outage, Uptime
from tests.events.notes import query


def release(url):
    with connection.cursor() as cursor:
        cursor.execute(alarms.RELEASE_DUE)
    return query(url, "SELECT task_name, args ->> 'table' FROM procrastinate_jobs ORDER BY id")


def test_an_alarm_becomes_one_job_when_it_is_due_unless_it_was_replaced_or_cancelled(database):
    now = timezone.now()
    for key in ("due", "put off", "cancelled"):
        alarms.later(end_pause, key, now)(table=key)
    alarms.later(end_pause, "put off", now + timedelta(hours=1))(table="later")
    alarms.cancel(end_pause, ["cancelled"])
    assert release(database) == release(database) == [("end_pause", "due")]
    assert Alarm.objects.get().arguments == {"table": "later"}


def test_a_backlog_stays_in_the_alarms_and_holds_up_no_other_queue(database):
    now = timezone.now()
    for number in range(alarms.MOST_WAITING + 5):
        alarms.later(end_pause, str(number), now - timedelta(seconds=number))(table=str(number))
    alarms.later(move_bots, "bots", now)(table="bots")
    release(database)
    assert release(database)[-1] == ("move_bots", "bots")
    assert {alarm.arguments["table"] for alarm in Alarm.objects.all()} == set("01234")


def test_only_a_long_gap_in_the_heartbeat_is_an_outage_and_it_is_noted_once(database):
    began = timezone.now() - timedelta(hours=1)
    assert uptime.outages_since(began) == uptime.outages_since(began) == []
    Uptime.objects.update(at=began)
    for _ in range(2):
        assert [outage.began_at for outage in uptime.outages_since(began)] == [began]
    assert uptime.outages_since(Outage.objects.get().ended_at) == []
