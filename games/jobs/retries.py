"""Decides when a job that has failed is tried again, and logs each failure."""

import asyncio
import logging
from datetime import timedelta

from procrastinate import BaseRetryStrategy, RetryDecision
from procrastinate.jobs import Job

logger = logging.getLogger(__name__)

FIRST_WAIT_SECONDS = 5
LONGEST_WAIT_SECONDS = 30 * 60
PATIENCE = timedelta(days=1)


class Failure(Exception):
    """An expected failure. Its message is logged whole, so it must hold no address or link."""


class PermanentFailure(Failure):
    """A failure that another attempt would only repeat."""


def wait_after(attempt: int) -> int | None:
    """The seconds from a failed attempt, counted from 1, to the next. None means to give up."""
    waits = [min(FIRST_WAIT_SECONDS << number, LONGEST_WAIT_SECONDS) for number in range(attempt)]
    return waits[-1] if sum(waits[:-1]) < PATIENCE.total_seconds() else None


class GrowingWaits(BaseRetryStrategy):
    def get_retry_decision(self, *, exception: BaseException, job: Job) -> RetryDecision | None:
        if isinstance(exception, asyncio.CancelledError):  # The worker is stopping.
            return RetryDecision(retry_in={"seconds": 0})
        attempt = job.attempts + 1
        wait = None if isinstance(exception, PermanentFailure) else wait_after(attempt)
        expected = isinstance(exception, Failure)
        logger.warning(
            "Job %s (%s) failed on attempt %d, and is %s: %s",
            job.id,
            job.task_name,
            attempt,
            f"tried again in {wait} s" if wait else "given up",
            str(exception) if expected else type(exception).__name__,
            exc_info=None if expected else exception,
        )
        return RetryDecision(retry_in={"seconds": wait}) if wait else None
