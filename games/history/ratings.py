"""Rates players with openskill's Plackett-Luce model."""

from collections.abc import Mapping, Sequence

from openskill.models import PlackettLuce

from games.history.models import Record
from games.history.outcomes import Outcome

FIRST_RATING = 1000
POINTS_A_UNIT = 40

_MODEL = PlackettLuce()


def rate(outcomes: Sequence[Outcome], records: Mapping[str, Record]) -> bool:
    """Updates the ratings in `records`. Gives False, and changes none, if all sides tied.

    Winners rank first, then those who stayed, then those who left, the last to leave first. Teams
    are rated as teams, unless someone left.
    """
    whole = all(outcome.left_at is None for outcome in outcomes)
    sides: dict[int, list[Outcome]] = {}
    for number, outcome in enumerate(outcomes):
        sides.setdefault(outcome.side if whole else number, []).append(outcome)
    places = [_place(side[0]) for side in sides.values()]
    if len(set(places)) < 2:
        return False

    teams = [[records[outcome.player] for outcome in side] for side in sides.values()]
    before = [[_MODEL.rating(record.mu, record.sigma) for record in team] for team in teams]
    after = _MODEL.rate(before, ranks=[sorted(set(places)).index(place) for place in places])
    for team, skills in zip(teams, after, strict=True):
        for record, skill in zip(team, skills, strict=True):
            record.mu, record.sigma = skill.mu, skill.sigma
            record.rating = round(FIRST_RATING + POINTS_A_UNIT * skill.ordinal())
            record.rated_games += 1
    return True


def _place(outcome: Outcome) -> tuple[bool, bool, int]:
    return outcome.left_at is not None, not outcome.won, -(outcome.left_at or 0)
