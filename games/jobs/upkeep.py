"""Puts a dead process's jobs back in their queues, deletes old jobs and releases alarms."""

import asyncio
from itertools import count

from procrastinate import App

from games.jobs import alarms, uptime

HEARTBEAT_SECONDS = 10
DEAD_SECONDS = 30
CHECK_SECONDS = 5
ALARM_SECONDS = 1
FAILED_DAYS = 7

# It is one statement, so that two processes cannot both put one job back.
REQUEUE_ABANDONED = f"""
UPDATE procrastinate_jobs SET status = 'todo', attempts = attempts + 1, scheduled_at = now()
WHERE status = 'doing' AND NOT EXISTS (
    SELECT FROM procrastinate_workers AS worker
    WHERE worker.id = worker_id AND last_heartbeat > now() - interval '{DEAD_SECONDS} seconds'
)
"""


async def repeat(app: App) -> None:
    for checks in count():
        if checks % (3600 // CHECK_SECONDS) == 0:
            await app.job_manager.delete_old_jobs(
                FAILED_DAYS * 24, include_failed=True, include_cancelled=True, include_aborted=True
            )
        await asyncio.sleep(CHECK_SECONDS)
        await app.connector.execute_query_async(REQUEUE_ABANDONED)


async def release_alarms(app: App) -> None:
    while True:
        await app.connector.execute_query_async(uptime.NOTE)
        await app.connector.execute_query_async(alarms.RELEASE_DUE)
        await asyncio.sleep(ALARM_SECONDS)
