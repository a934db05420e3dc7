"""Builds what each viewer may see of Team and of its events."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from games.rules.breadcrumbs import events as common
from games.rules.breadcrumbs.breadboard import Breadboard
from games.rules.breadcrumbs.sides import view as sides
from games.rules.breadcrumbs.sides.events import Outcome
from games.rules.breadcrumbs.sides.state import TeamGuess
from games.rules.breadcrumbs.sides.view import SidesHappening
from games.rules.breadcrumbs.team import events as e
from games.rules.breadcrumbs.team.state import Phase, Round, Team
from games.rules.contract import Event, Seat, Viewer
from games.rules.text import Text


class TeamRound(Struct, frozen=True):
    round: int
    phase: Phase
    cluegiver: Seat
    card: list[Text] | None
    phrase: Text | None
    target: None
    clues: Breadboard
    guesses: list[TeamGuess]


class ScoredTeamRound(TeamRound, frozen=True):
    winner: int
    outcome: Outcome
    scores: tuple[int, ...]


class TeamView(TeamRound, frozen=True, tag_field="mode", tag="team"):
    may_accept: list[int] | None
    """For a cluegiver who is about to flip, these are the teams that `flip` may name."""
    scores: tuple[int, ...]
    points_to_win: int
    last_round: ScoredTeamRound | None


def view(play: Team, viewer: Viewer) -> TeamView:
    last, last_round = play.last_round, None
    if last and last.decided:
        facts = _facts(play, last, viewer) | sides.ending(play, last.decided)
        last_round = ScoredTeamRound(**facts)
    return TeamView(
        **_facts(play, play.round, viewer),
        may_accept=play.may_accept if _peeks(play.round, viewer) else None,
        scores=play.scores,
        points_to_win=play.points_to_win,
        last_round=last_round,
    )


def _peeks(shown: Round, viewer: Viewer) -> bool:
    return shown.phase == "flip" and viewer.shares_secrets_of(shown.cluegiver)


def _facts(play: Team, shown: Round, viewer: Viewer) -> dict[str, Any]:
    face_down = (_face_down(play, shown, loaf, viewer) for loaf in shown.face_down)
    guesses = [*shown.guesses, *face_down]
    return {**sides.facts(shown, viewer), "clues": shown.clues, "guesses": guesses}


def _face_down(play: Team, shown: Round, loaf: TeamGuess, viewer: Viewer) -> TeamGuess:
    if viewer.all_seeing or _peeks(shown, viewer):
        return loaf
    back = TeamGuess(loaf.seat, loaf.team, loaf.clue, text=None, correct=None, blank=None)
    theirs = viewer.seat in play.members(loaf.team) and viewer.seat != shown.cluegiver
    return replace(back, text=loaf.text, blank=loaf.blank) if theirs else back


def tell(play: Team, event: Event, viewer: Viewer) -> SidesHappening | None:
    match event:
        case common.StrikeCalled(seat, clue):
            return SidesHappening("strike_called", seat, clue=clue)
        case common.ClueStruck(clue):
            return SidesHappening("clue_struck", clue=clue)
        case e.LoafPlaced(seat, team, clue):
            return SidesHappening("loaf_placed", seat, team, clue=clue)
        case e.LoavesFlipped(clue):
            # If this flip ended the round, the same step has begun the next.
            shown = play.round if play.round.guesses else play.last_round or play.round
            loaves = [loaf for loaf in shown.guesses if loaf.clue == clue]
            return SidesHappening("loaves_flipped", shown.cluegiver, clue=clue, guesses=loaves)
    return sides.tell(play, event, viewer)
