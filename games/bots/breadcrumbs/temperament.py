"""How gentle and sharp bots differ, and how long they pause."""

from msgspec import Struct

from games.rules.table.commands import Level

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
