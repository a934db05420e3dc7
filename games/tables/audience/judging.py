"""Judges the predictions whose answer a table has learnt, and adds them up. It is slow work."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from uuid import UUID

import msgspec
from django.db import connection, transaction
from msgspec import Struct

from events import log
from games.rules.contract import Question
from games.rules.gathering.standings import ranks
from games.rules.table.state import Table
from games.tables.models import Prediction
from games.tables.storage import CODEC, stream_of
from games.tables.timeline import moments

_SAVE = """
UPDATE tables_prediction AS stored
SET judged_at = judged.at, points = judged.points, "right" = judged."right"
FROM json_to_recordset(%(judged)s::json)
    AS judged (player uuid, question text, at int, points int, "right" bool)
WHERE stored.table = %(table)s AND stored.player = judged.player
    AND stored.question = judged.question
"""
# Two processes that updated the same rows in different orders could deadlock.
_ONE_AT_A_TIME = "SELECT pg_advisory_xact_lock(hashtext(%s))"


class Tally(Struct, frozen=True):
    """How the audience did with one question."""

    question: str
    answers: int
    right: int


class Judged(Struct, frozen=True):
    question: str
    right: bool
    points: int


class AudienceScore(Struct, frozen=True):
    points: int
    rank: int
    latest: list[Judged]
    """What came of their answers to the questions in `tallies`."""


class Results(Struct, frozen=True):
    tallies: list[Tally] = []
    """For the questions that closed last, of those that anyone answered."""
    scores: dict[str, AudienceScore] = {}
    """By player, the best first."""


def results(id: UUID) -> Results:
    _judge(id)
    judged = Prediction.objects.filter(table=id).exclude(right=None).order_by("question", "player")
    rows = list(judged.values_list("player", "question", "right", "points", "judged_at"))
    last = max((judged_at or 0 for *_, judged_at in rows), default=0)
    totals, answers, rights = Counter[str](), Counter[str](), Counter[str]()
    latest: defaultdict[str, list[Judged]] = defaultdict(list)
    for player, question, right, points, judged_at in rows:
        totals[str(player)] += points
        if judged_at == last:
            latest[str(player)].append(Judged(question, bool(right), points))
            answers[question] += 1
            rights[question] += bool(right)
    best = totals.most_common()
    ranked = zip(best, ranks([points for _, points in best]), strict=True)
    return Results(
        [Tally(question, count, rights[question]) for question, count in answers.items()],
        {player: AudienceScore(won, rank, latest[player]) for (player, won), rank in ranked},
    )


def _judge(id: UUID) -> None:
    # These are read first, so that the log holds every version that they name.
    waiting = list(Prediction.objects.filter(table=id, judged_at=None))
    if not waiting:
        return
    tables = [moment.after for moment in moments(log.read(CODEC, stream_of(id)))]
    judged = msgspec.json.encode(list(_verdicts(waiting, tables))).decode()
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(_ONE_AT_A_TIME, [f"judging {id}"])
        cursor.execute(_SAVE, {"judged": judged, "table": id})


def _verdicts(waiting: Sequence[Prediction], tables: Sequence[Table]) -> Iterator[object]:
    @cache
    def asked(version: int, id: str) -> Question | None:
        return next((each for each in tables[version - 1].questions if each.id == id), None)

    @cache
    def closing(version: int, id: str) -> Table | None:
        return next((t for t in tables[version - 1 :] if not asked(t.version, id)), None)

    for each in waiting:
        if table := closing(each.version, each.question):
            question = asked(each.version, each.question)
            verdict = table.rules.judge(table.play, question, each.answer) if question else None
            yield {
                "player": each.player,
                "question": each.question,
                "at": table.version,
                "points": verdict.points if verdict else 0,
                "right": verdict.right if verdict else None,
            }
