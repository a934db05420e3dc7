"""Turns the errors that the site expects, such as refusals and outages, into problems."""

import logging

from django.db import InternalError, OperationalError

from events.step import DamagedStep, LogUnavailable
from games.rules.refusal import Refusal
from games.sentences import sentence
from games.tables import metrics
from games.web.problems import Problem, unavailable

logger = logging.getLogger(__name__)

# Django raises an InternalError for a write to a database that has become read-only.
EXPECTED = (Problem, Refusal, LogUnavailable, OperationalError, InternalError, DamagedStep)

# Any other refusal is a 409: well formed and permitted, but against the rules.
_STATUS = {
    "malformed": 400,
    "too_long": 400,
    "bad_text": 400,
    "not_seated": 403,
    "not_host": 403,
    "not_organiser": 403,
    "not_a_member": 403,
    "not_leader": 403,
    "seated": 403,
    "barred": 403,
    "cannot_speak": 403,
    "muted": 403,
    "child_mode": 403,
    "confined": 403,
    "unwelcome": 403,
    "bad_language": 400,
}


def as_problem(error: Exception) -> Problem:
    """The problem for one of the EXPECTED errors. It is counted in the metrics."""
    problem = _problem_for(error)
    metrics.REFUSALS.labels(problem.code).inc()
    return problem


def _problem_for(error: Exception) -> Problem:
    match error:
        case Problem():
            return error
        case Refusal():
            return Problem(_STATUS.get(error.code, 409), error.code, error.detail)
        case DamagedStep():
            logger.error("Step %d of %s is damaged", error.version, error.stream)
            detail = sentence(
                "This table's record is damaged at step {step}. "
                "Please tell whoever runs this site.",
                step=error.version,
            )
            return Problem(500, "damaged_table", detail)
    return unavailable()
