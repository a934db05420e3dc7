"""The state of a game of Shout It Out, and how each event changes it."""

from collections.abc import Mapping
from datetime import datetime
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from games.rules.breadcrumbs import events as common
from games.rules.breadcrumbs.shout import events as e
from games.rules.breadcrumbs.sides import state as sides
from games.rules.breadcrumbs.sides.events import RoundDecided
from games.rules.breadcrumbs.sides.state import TeamGuess
from games.rules.contract import Event, Result, Seat, Setup
from games.rules.text import Text

Phase = Literal["choose_phrase", "guess", "over"]

ROUND_SECONDS = 120
SECONDS_BETWEEN_GUESSES = 2
SCORELESS_ROUNDS_ALLOWED = 3
# A round can have any number of clues and guesses, so its state keeps only the latest. The replay
# has them all.
CLUES_KEPT = 12
GUESSES_KEPT = 24


class ShoutedClue(Struct, frozen=True):
    clue: int
    """Its position among all of the round's clues, counting from 0."""
    text: Text


class Round(sides.SidesRound, frozen=True):
    phase: Phase
    clues: tuple[ShoutedClue, ...] = ()
    guesses_made: int = 0
    guessed_at: Mapping[Seat, datetime] = {}

    @property
    def clues_given(self) -> int:
        return self.clues[-1].clue + 1 if self.clues else 0


class Shout(sides.Sides, frozen=True):
    round: Round
    last_round: Round | None = None
    scoreless: int = 0
    """How many rounds in a row have ended without a point."""

    @property
    def under_way(self) -> bool:
        """Whether the round's clock runs. At a public table it waits for the first typed clue, but
        at a private one the clues may be spoken.
        """
        return self.round.phase == "guess" and (self.company.private or bool(self.round.clues))


def begin(setup: Setup) -> Shout:
    return sides.begin(Shout, Round, setup)


def evolve(play: Shout, event: Event) -> Shout:
    now = play.round
    match event:
        case common.PhraseChosen(index):
            now = replace(now, choice=index, phase="guess")
        case common.ClueGiven(clue, text):
            now = replace(now, clues=(*now.clues, ShoutedClue(clue, text))[-CLUES_KEPT:])
        case e.GuessShouted(seat, text, correct, at):
            latest = now.clues[-1].clue if now.clues else None
            guess = TeamGuess(seat, play.team_of(seat), latest, text, correct)
            now = replace(
                now,
                guesses=(*now.guesses, guess)[-GUESSES_KEPT:],
                guesses_made=now.guesses_made + 1,
                guessed_at={**now.guessed_at, seat: at},
            )
        case RoundDecided(winner):
            scoreless = play.scoreless + 1 if winner is None else 0
            return replace(sides.evolve(play, event), scoreless=scoreless)
        case _:
            return sides.evolve(play, event)
    return replace(play, round=now)


def result(play: Shout) -> Result | None:
    if play.scoreless >= SCORELESS_ROUNDS_ALLOWED:
        return Result((), "nobody_scored")
    return sides.result(play)
