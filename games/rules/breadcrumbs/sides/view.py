"""The parts of a view and the happenings that Team and Shout It Out share."""

from typing import Any, Literal

from games.rules.breadcrumbs import events as common
from games.rules.breadcrumbs import rounds
from games.rules.breadcrumbs.sides import events as e
from games.rules.breadcrumbs.sides.state import Sides, SidesRound, TeamGuess
from games.rules.contract import Event, Happening, Seat, Viewer
from games.rules.text import Text


class SidesHappening(Happening, frozen=True):
    """An event of Team or Shout It Out, as one viewer saw it."""

    type: Literal[
        "round_begun",
        "cluegiver_changed",
        "phrase_chosen",
        "clue_given",
        "strike_called",
        "clue_struck",
        "loaf_placed",
        "loaves_flipped",
        "guess_shouted",
        "round_decided",
        "round_skipped",
    ]
    seat: Seat | None = None
    team: int | None = None
    round: int | None = None
    clue: int | None = None
    text: Text | None = None
    correct: bool | None = None
    guesses: list[TeamGuess] | None = None
    outcome: e.Outcome | None = None


def facts(shown: SidesRound, viewer: Viewer) -> dict[str, Any]:
    return {**rounds.facts(shown, viewer, face_up=shown.decided is not None), "target": None}


def ending(play: Sides, decided: e.RoundDecided) -> dict[str, Any]:
    return {"winner": decided.winner, "outcome": decided.outcome, "scores": play.scores}


def tell(play: Sides, event: Event, viewer: Viewer) -> SidesHappening | None:
    cluegiver = play.round.cluegiver
    match event:
        case common.RoundBegun(number, seat):
            return SidesHappening("round_begun", seat, play.team_of(seat), round=number)
        case e.CluegiverChanged(seat):
            return SidesHappening("cluegiver_changed", seat, play.team_of(seat))
        case common.PhraseChosen():
            text = play.round.phrase.text if viewer.shares_secrets_of(cluegiver) else None
            return SidesHappening("phrase_chosen", cluegiver, text=text)
        case common.ClueGiven(clue, text):
            return SidesHappening("clue_given", cluegiver, clue=clue, text=text)
        case e.RoundDecided(winner, outcome) if play.last_round:
            phrase = facts(play.last_round, viewer)["phrase"]
            return SidesHappening("round_decided", team=winner, text=phrase, outcome=outcome)
        case common.RoundSkipped():
            return SidesHappening("round_skipped")
    return None
