"""Scores a round of Solo, and says who has won."""

from collections.abc import Sequence
from itertools import chain, repeat

from games.rules.breadcrumbs.rounds import PACK_LOST
from games.rules.breadcrumbs.solo.events import RoundScored
from games.rules.breadcrumbs.solo.state import Guess, Solo
from games.rules.breadcrumbs.solo.target import is_hit
from games.rules.contract import Progress, Result, Seat

POINTS_FOR_A_HIT = 3


def score(play: Solo) -> RoundScored:
    now = play.round
    points = _points_for_guessers(now.guesses)
    hit = now.target is not None and is_hit(now.target, set(points), play.guessers)
    untrue = _a_clue_was_untrue(play)
    if not points:
        points[now.cluegiver] = -min(1, play.scores[now.cluegiver])
    elif hit and not untrue and not now.last_call:
        points[now.cluegiver] = POINTS_FOR_A_HIT
    return RoundScored(tuple(points.get(seat, 0) for seat in range(play.company.size)), hit, untrue)


def _points_for_guessers(guesses: Sequence[Guess]) -> dict[Seat, int]:
    """The earliest right loaf scores 3, the next 2, and the rest 1 each."""
    right = [guess.seat for guess in guesses if guess.correct]
    return dict(zip(right, chain((3, 2), repeat(1)), strict=False))


def _a_clue_was_untrue(play: Solo) -> bool:
    """A clue counts as untrue only if every human guesser says so, and there are at least two."""
    judges = play.human_guessers
    return len(judges) > 1 and any(judges <= set(clue.doubts) for clue in play.round.clues)


def result(play: Solo) -> Result | None:
    """The game goes on while the lead is shared."""
    best = max(play.scores)
    if best >= play.points_to_win and play.scores.count(best) == 1:
        return Result((play.scores.index(best),), "points")
    return PACK_LOST if play.pack_lost else None


def progress(play: Solo) -> Progress:
    return Progress(play.round.number, play.scores, play.points_to_win)
