"""Builds what each viewer may see of Shout It Out and of its events."""

from typing import Any

from msgspec import Struct

from games.rules.breadcrumbs.shout import events as e
from games.rules.breadcrumbs.shout.state import (
    SECONDS_BETWEEN_GUESSES,
    Phase,
    Round,
    Shout,
    ShoutedClue,
)
from games.rules.breadcrumbs.sides import view as sides
from games.rules.breadcrumbs.sides.events import Outcome
from games.rules.breadcrumbs.sides.state import TeamGuess
from games.rules.breadcrumbs.sides.view import SidesHappening
from games.rules.contract import Event, Seat, Viewer
from games.rules.text import Text


class ShoutRound(Struct, frozen=True):
    """A round. `clues` and `guesses` hold only the latest, and `clues_given` and `guesses_made`
    count them all.
    """

    round: int
    phase: Phase
    cluegiver: Seat
    card: list[Text] | None
    phrase: Text | None
    target: None
    clues: tuple[ShoutedClue, ...]
    clues_given: int
    guesses: tuple[TeamGuess, ...]
    guesses_made: int


class ScoredShoutRound(ShoutRound, frozen=True):
    winner: int | None
    outcome: Outcome
    scores: tuple[int, ...]


class ShoutView(ShoutRound, frozen=True, tag_field="mode", tag="shout"):
    seconds_between_guesses: int
    scores: tuple[int, ...]
    points_to_win: int
    last_round: ScoredShoutRound | None


def view(play: Shout, viewer: Viewer) -> ShoutView:
    last, last_round = play.last_round, None
    if last and last.decided:
        last_round = ScoredShoutRound(**_facts(last, viewer), **sides.ending(play, last.decided))
    return ShoutView(
        **_facts(play.round, viewer),
        seconds_between_guesses=SECONDS_BETWEEN_GUESSES,
        scores=play.scores,
        points_to_win=play.points_to_win,
        last_round=last_round,
    )


def _facts(shown: Round, viewer: Viewer) -> dict[str, Any]:
    return {
        **sides.facts(shown, viewer),
        "clues": shown.clues,
        "clues_given": shown.clues_given,
        "guesses": shown.guesses,
        "guesses_made": shown.guesses_made,
    }


def tell(play: Shout, event: Event, viewer: Viewer) -> SidesHappening | None:
    if isinstance(event, e.GuessShouted):
        seat, team = event.seat, play.team_of(event.seat)
        return SidesHappening("guess_shouted", seat, team, text=event.text, correct=event.correct)
    return sides.tell(play, event, viewer)
