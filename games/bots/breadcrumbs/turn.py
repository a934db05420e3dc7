"""One bot, looking at the table: what it has to go on, and what sets it apart from the next bot."""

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
    """How far it strays from the likeliest phrase. At 1 it picks each in line with its chance."""
    nerve: Range
    """How highly it rates a guess now against a better one later."""
    seconds_to_guess: Range
    """Long enough for a person who has the answer at once to type it first."""
    gives_useless_clues: bool
    """Whether it will spend a slot on a useless clue, to keep to its target."""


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
        """The same all round and different for each seat, with no need to remember it."""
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
    """The clues that have not been struck."""
    return text_values(clue.text for clue in board if not clue.struck)
