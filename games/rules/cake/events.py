"""The events of The Missing Cake."""

from msgspec import Struct

from games.rules.cake.pieces import Base, Face, Solution, Token
from games.rules.cake.walking import Path
from games.rules.contract import Event, Seat


class Glimpse(Struct, frozen=True):
    """What an accuser sees: the two bases in the centre, and the one under the accused."""

    time: str
    drink: str
    base: Base


class BasesDealt(Event, frozen=True, tag="cake.bases_dealt/1"):
    """The bases were dealt. `time` and `drink` went to the centre, and `bases` under the tokens."""

    time: str
    drink: str
    bases: dict[Token, Base]


class TurnBegun(Event, frozen=True, tag="cake.turn_begun/1"):
    seat: Seat
    number: int


class DieRolled(Event, frozen=True, tag="cake.die_rolled/1"):
    seat: Seat
    face: Face


class PawnMoved(Event, frozen=True, tag="cake.pawn_moved/1"):
    seat: Seat
    pawn: str
    path: Path


class Looked(Event, frozen=True, tag="cake.looked/1"):
    seat: Seat
    token: Token
    base: Base


class Accused(Event, frozen=True, tag="cake.accused/1"):
    seat: Seat
    named: Solution
    right: bool
    glimpse: Glimpse


class TurnEnded(Event, frozen=True, tag="cake.turn_ended/1"):
    seat: Seat


EVENTS = (BasesDealt, TurnBegun, DieRolled, PawnMoved, Looked, Accused, TurnEnded)
