"""Lets spectators guess along: once a round, and for more points the fewer clues they have had."""

from collections.abc import Mapping
from typing import Any

from games.rules.breadcrumbs.breadboard import SLOTS
from games.rules.breadcrumbs.matcher import matches
from games.rules.breadcrumbs.rounds import Rounds
from games.rules.contract import Prediction, Question, Verdict


class BreadcrumbsPrediction(Prediction, frozen=True):
    text: str


def question(play: Rounds, hints: int) -> list[Question]:
    """`hints` counts the clues so far, and whatever else has narrowed the phrase down."""
    return [Question(_id(play.round.number), max(1, SLOTS + 1 - max(1, hints)))]


def judge(play: Any, asked: Question, answer: Mapping[str, Any]) -> Verdict | None:
    rounds = (each for each in (play.round, play.last_round) if each)
    played = next((each for each in rounds if _id(each.number) == asked.id), None)
    if played is None or played.erased:
        return None
    right = matches(answer["text"], played.phrase.answers, play.holder.language)
    return Verdict(right, asked.worth if right else 0)


def _id(round_number: int) -> str:
    return f"round.{round_number}"
