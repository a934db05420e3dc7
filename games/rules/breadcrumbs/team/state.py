"""The state of a game of Team, and how each event changes it."""

from typing import Literal

from msgspec.structs import replace

from games.rules.breadcrumbs import events as common
from games.rules.breadcrumbs.breadboard import Breadboard, marked
from games.rules.breadcrumbs.sides import state as sides
from games.rules.breadcrumbs.sides.state import TEAMS, TeamGuess
from games.rules.breadcrumbs.team import events as e
from games.rules.contract import Event, Setup

Phase = Literal["choose_phrase", "clue", "guess", "flip", "over"]


class Round(sides.SidesRound, frozen=True):
    """A round of Team. `guesses` holds the loaves that have been turned over."""

    phase: Phase
    clues: Breadboard = ()
    face_down: tuple[TeamGuess, ...] = ()

    @property
    def yet_to_place(self) -> list[int]:
        return [team for team in TEAMS if all(loaf.team != team for loaf in self.face_down)]

    @property
    def matched(self) -> set[int]:
        return {loaf.team for loaf in self.face_down if loaf.correct}


class Team(sides.Sides, frozen=True):
    round: Round
    last_round: Round | None = None

    @property
    def may_accept(self) -> list[int]:
        """The teams whose near miss the cluegiver may accept: never their own at a public table."""
        missed = (loaf.team for loaf in self.round.face_down if not (loaf.correct or loaf.blank))
        return sorted(team for team in missed if self.company.private or team == self.opponents)


def begin(setup: Setup) -> Team:
    return sides.begin(Team, Round, setup)


def evolve(play: Team, event: Event) -> Team:
    now = play.round
    match event:
        case common.PhraseChosen(index):
            now = replace(now, choice=index, phase="clue")
        case common.ClueGiven():
            now = replace(now, clues=marked(now.clues, event), phase="guess")
        case common.StrikeCalled():
            now = replace(now, clues=marked(now.clues, event))
        case common.ClueStruck():
            now = replace(now, clues=marked(now.clues, event), phase="clue")
        case e.LoafPlaced(seat, team, clue, text, correct):
            loaves = (*now.face_down, TeamGuess(seat, team, clue, text, correct, text is None))
            phase = "flip" if len(loaves) == len(TEAMS) else "guess"
            now = replace(now, face_down=loaves, phase=phase)
        case e.LoavesFlipped(right=right):
            flipped = (replace(loaf, correct=loaf.team in right) for loaf in now.face_down)
            now = replace(now, guesses=(*now.guesses, *flipped), face_down=(), phase="clue")
        case _:
            return sides.evolve(play, event)
    return replace(play, round=now)
