"""What a bot knows when it decides on one move, and how gentle and sharp bots differ."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from msgspec import Struct

from games.bots.breadcrumbs.guesser import Candidate
from games.bots.breadcrumbs.phrasebook import Phrasebook
from games.rules.breadcrumbs.breadboard import Breadboard
from games.rules.breadcrumbs.commands import MakeGuess
from games.rules.contract import Limits, Seat
from games.rules.table.commands import Level
from games.rules.table.view import View
from games.rules.text import Text

Range = tuple[float, float]


class Temperament(Struct, frozen=True):
    randomness: float
    """How far the bot strays from the likeliest phrase. At 1, it picks each with its own chance."""
    nerve: Range
    """The range of a factor on the value of guessing now. Above 1, the bot tends to guess early."""
    seconds_to_guess: Range
    """The pause before a guess, which lets a person who knows the answer at once type it first."""
    gives_useless_clues: bool
    """Whether the bot will spend a slot on a useless clue so as not to overshoot its target."""


TEMPERAMENTS: dict[Level, Temperament] = {
    "gentle": Temperament(1.8, (0.6, 1.2), (7, 11), gives_useless_clues=False),
    "sharp": Temperament(0.4, (0.8, 1.3), (5, 8), gives_useless_clues=True),
}
SECONDS_TO_GIVE_A_CLUE = (2.5, 4.5)


@dataclass(frozen=True)
class Turn:
    view: View
    seat: Seat
    book: Phrasebook
    limits: Limits
    rng: Random

    @property
    def temperament(self) -> Temperament:
        return TEMPERAMENTS[self.view.seats[self.seat].level or "gentle"]

    def may(self, action: str) -> bool:
        return any(offer.type == action for offer in self.view.actions)

    def any_human(self, seats: Iterable[Seat]) -> bool:
        return any(not self.view.seats[seat].bot for seat in seats)

    def seconds(self, span: Range) -> float:
        return self.rng.uniform(*span)

    def round_rng(self, about: str) -> Random:
        """Returns a random generator that is seeded by the game, the round, the seat and `about`.

        This lets a bot keep the same preferences for a whole round without remembering them.
        """
        return Random(f"{self.view.seed_hash} {self.view.play.round} {self.seat} {about}")

    def guess(self, candidates: Sequence[Candidate]) -> MakeGuess:
        def appeal(candidate: Candidate) -> float:
            liking = -math.log(self.round_rng(candidate.entry.text).expovariate(1))
            return math.log(candidate.chance + 1e-12) + self.temperament.randomness * liking

        text = max(candidates, key=appeal).entry.text if candidates else "No idea"
        return MakeGuess(text[: self.limits.guess_length])


def text_values(texts: Iterable[Text | None]) -> list[str]:
    return [text.value for text in texts if text and text.value]


def unstruck_clues(board: Breadboard) -> list[str]:
    """Returns the text of each clue that has been neither struck nor erased."""
    return text_values(clue.text for clue in board if not clue.struck)
