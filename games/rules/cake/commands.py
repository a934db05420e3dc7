"""The commands of The Missing Cake."""

from games.rules.contract import Command


class Roll(Command, frozen=True, tag="roll"):
    """Throw the die, once a turn."""


class Look(Command, frozen=True, tag="look"):
    """Look under any furniture after rolling yellow, or under any pawn after rolling white."""

    token: str


class Move(Command, frozen=True, tag="move"):
    """Walk any pawn, no further than the roll. Stopping on yellow or white gives a look at once."""

    pawn: str
    to: str


class Accuse(Command, frozen=True, tag="accuse"):
    """Name the solution, at any point in your turn. You win if it is right, and are out if not."""

    suspect: str
    time: str
    drink: str


class EndTurn(Command, frozen=True, tag="end_turn"):
    """Put the base back and pass the die on."""


COMMANDS = (Roll, Look, Move, Accuse, EndTurn)
