"""Lets spectators back a detective and name the solution, for more points the sooner they do."""

from collections.abc import Mapping
from typing import Any

from games.rules.cake.pieces import DRINKS, SUSPECTS, TIMES
from games.rules.cake.state import Cake, result
from games.rules.contract import Prediction, Question, Seat, Verdict

MOST_POINTS = 5
TURNS_EACH_FOR_A_POINT = 2
_PARTS = {"suspect": SUSPECTS, "time": TIMES, "drink": DRINKS}


class CakePrediction(Prediction, frozen=True):
    """`seat` backs a detective. The other three fields name the solution, and go together."""

    seat: Seat | None = None
    suspect: str | None = None
    time: str | None = None
    drink: str | None = None


def questions(play: Cake) -> list[Question]:
    turns_each = max(0, play.turn.number - 1) // play.company.size
    worth = max(1, MOST_POINTS - turns_each // TURNS_EACH_FOR_A_POINT)
    return [
        Question("winner", worth, {"seat": sorted(play.standing)}),
        Question("solution", worth * len(_PARTS), _PARTS),
    ]


def judge(play: Cake, asked: Question, answer: Mapping[str, Any]) -> Verdict | None:
    """A spectator sees no base, so each right part of a solution earns its share of the points."""
    if asked.id == "solution":
        parts = sum(answer[part] == getattr(play.solution, part) for part in _PARTS)
        return Verdict(parts == len(_PARTS), asked.worth * parts // len(_PARTS))
    if (ending := result(play)) is None:
        return None
    right = answer["seat"] in ending.winners
    return Verdict(right, asked.worth if right else 0)
