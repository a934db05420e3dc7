"""The worker in this process, with a task of the test's own."""

import asyncio
from itertools import count, takewhile
from threading import Event

import psycopg
import pytest
from procrastinate.contrib.django import app

from games.jobs import retries, status, upkeep, worker
from games.jobs.queues import MAIL, QUEUES
from games.jobs.status import FailingJobs
from games.jobs.tasks import task
from tests.events.notes import query
from tests.support.jobs import add_job, jobs
from tests.support.servers import wait_until


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    monkeypatch.setattr(worker, "POLL_SECONDS", 0.02)
    monkeypatch.setattr(worker, "RESTART_SECONDS", 0.02)


@pytest.fixture
def as_task(database):
    yield task("trial", MAIL)
    app.tasks.pop("trial", None)


def test_waits_grow_from_a_few_seconds_and_last_about_a_day():
    waits = list(takewhile(bool, map(retries.wait_after, count(1))))
    assert waits[:3] == [5, 10, 20]
    assert waits == sorted(waits)
    assert 24 <= sum(waits) / 3600 < 25


def test_every_task_has_a_stable_name_and_a_queue_that_is_served():
    app.perform_import_paths()
    ours = [each for each in app.tasks.values() if each.func.__module__.startswith("games.")]
    assert {each.name for each in ours} >= {"account_mail", "alert_mail", "alert_webhook"}
    assert {each.queue for each in ours} <= {queue.name for queue in QUEUES}


def test_each_failure_is_one_warning_and_shows_in_the_status(as_task, database, caplog):
    errors = [retries.Failure("it is down"), retries.PermanentFailure("no"), KeyError("secret")]

    @as_task
    def fail(number):
        raise errors[number]

    for number in range(3):
        fail.defer(number=number)
    add_job(database, "trial", attempts=0, scheduled_at="2999-01-01")
    add_job(database, "trial", attempts=99, args='{"number": 0}')
    with worker.running():
        wait_until(lambda: status.failing() == [FailingJobs("trial", retrying=2, given_up=2)], 30)
    assert sorted(caplog.messages) == [
        "Job 1 (trial) failed on attempt 1, and is tried again in 5 s: it is down",
        "Job 2 (trial) failed on attempt 1, and is given up: no",
        "Job 3 (trial) failed on attempt 1, and is tried again in 5 s: KeyError",
        "Job 5 (trial) failed on attempt 100, and is given up: it is down",
    ]


def test_a_queue_runs_only_a_few_jobs_at_once_and_none_on_a_loop(as_task, database):
    release, started = Event(), []

    @as_task
    def wait():
        started.append(asyncio._get_running_loop())
        release.wait(30)

    for _ in range(MAIL.at_once + 2):
        wait.defer()
    with worker.running():
        wait_until(lambda: len(started) >= MAIL.at_once, 30)
        add_job(database, "unknown", queue_name="webhooks")  # It is over after another poll.
        wait_until(lambda: ("unknown", "failed", 1) in jobs(database), 30)
        assert started == [None] * MAIL.at_once
        release.set()
        wait_until(lambda: jobs(database) == [("unknown", "failed", 1)], 30)


def test_a_job_whose_outcome_could_not_be_stored_is_run_again(as_task, database):
    release, runs = Event(), []

    @as_task
    def wait():
        runs.append(release.wait(30))

    wait.defer()
    with worker.running():
        wait_until(lambda: jobs(database) == [("trial", "doing", 0)], 30)
        with psycopg.connect(database) as admin:
            admin.execute("SELECT FROM procrastinate_jobs FOR UPDATE")
            release.set()
            cancel = (
                "SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
                " AND datname = current_database() AND query LIKE '%finish_job%'"
            )
            wait_until(lambda: query(database, cancel), 30)
        wait_until(lambda: jobs(database) == [], 30)
    assert runs == [True, True]


def test_only_the_jobs_of_dead_workers_are_put_back(database):
    for name, age in [("alive", "1 second"), ("dead", "1 minute")]:
        register = "INSERT INTO procrastinate_workers VALUES (DEFAULT, now() - %s::interval)"
        [(id,)] = query(database, f"{register} RETURNING id", age)
        add_job(database, name, status="doing", worker_id=id)
    add_job(database, "forgotten", status="doing")
    query(database, f"{upkeep.REQUEUE_ABANDONED} RETURNING id")
    assert jobs(database) == [("alive", "doing", 0), ("dead", "todo", 1), ("forgotten", "todo", 1)]


def test_failed_jobs_are_deleted_after_a_week(database):
    for name, days in [("recent", 6), ("old", 8)]:
        ended = "INSERT INTO procrastinate_events (job_id, at) VALUES (%s, now() - %s::interval)"
        id = add_job(database, name, status="failed")
        query(database, f"{ended} RETURNING id", id, f"{days} days")
    with worker.running():
        wait_until(lambda: jobs(database) == [("recent", "failed", 0)], 30)
