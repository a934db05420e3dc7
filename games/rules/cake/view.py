"""Builds what each viewer may see of the game and of its events."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from games.rules.cake import events as e
from games.rules.cake.pieces import Base, Face, Solution, Token
from games.rules.cake.sheet import Sheet, filled_in
from games.rules.cake.state import Cake, Phase, Walk
from games.rules.cake.walking import Path
from games.rules.contract import Event, Happening, Seat, Viewer


class LiftedToken(Struct, frozen=True):
    """This turn's look. Everyone sees which token is up, and the looker alone sees `base`."""

    token: Token
    base: Base | None


class Accusation(Struct, frozen=True):
    """An accusation. Everyone sees what was named, but only the accuser sees the `glimpse`."""

    seat: Seat
    suspect: str
    time: str
    drink: str
    right: bool
    glimpse: e.Glimpse | None


class CakeView(Struct, frozen=True, tag_field="mode", tag="cake"):
    turn: Seat
    turn_number: int
    phase: Phase
    roll: Face | None
    look: LiftedToken | None
    pawns: Mapping[str, str]
    last_move: Walk | None
    looked: list[list[Token]]
    """For each seat, the tokens that it has looked under."""
    seen: Mapping[Token, Base]
    sheet: Sheet | None
    accusations: list[Accusation]
    out: tuple[Seat, ...]
    solution: Solution | None
    bases: Mapping[Token, Base] | None


class CakeHappening(Happening, frozen=True):
    type: Literal["turn_begun", "die_rolled", "pawn_moved", "looked", "accused", "turn_ended"]
    seat: Seat
    turn_number: int | None = None
    roll: Face | None = None
    pawn: str | None = None
    path: Path | None = None
    token: Token | None = None
    base: Base | None = None
    accusation: Accusation | None = None


def view(play: Cake, viewer: Viewer) -> CakeView:
    turn, look = play.turn, None
    if turn.lifted:
        base = play.seen[turn.seat][turn.lifted] if viewer.shares_secrets_of(turn.seat) else None
        look = LiftedToken(turn.lifted, base)
    seen = {} if viewer.seat is None else play.seen[viewer.seat]
    return CakeView(
        turn=turn.seat,
        turn_number=turn.number,
        phase=turn.phase,
        roll=turn.roll,
        look=look,
        pawns=play.pawns,
        last_move=play.last_move,
        looked=[list(tokens) for tokens in play.seen],
        seen=seen,
        sheet=None if viewer.seat is None else filled_in(seen),
        accusations=[_accusation(accused, viewer) for accused in play.accusations],
        out=play.out,
        solution=play.solution if viewer.all_seeing else None,
        bases=play.bases if viewer.all_seeing else None,
    )


def _accusation(accused: e.Accused, viewer: Viewer) -> Accusation:
    named = accused.named
    glimpse = accused.glimpse if viewer.shares_secrets_of(accused.seat) else None
    return Accusation(accused.seat, named.suspect, named.time, named.drink, accused.right, glimpse)


def tell(play: Cake, event: Event, viewer: Viewer) -> CakeHappening | None:
    match event:
        case e.TurnBegun(seat, number):
            return CakeHappening("turn_begun", seat, turn_number=number)
        case e.DieRolled(seat, face):
            return CakeHappening("die_rolled", seat, roll=face)
        case e.PawnMoved(seat, pawn, path):
            return CakeHappening("pawn_moved", seat, pawn=pawn, path=path)
        case e.Looked(seat, token, base):
            shown = base if viewer.shares_secrets_of(seat) else None
            return CakeHappening("looked", seat, token=token, base=shown)
        case e.Accused(seat):
            return CakeHappening("accused", seat, accusation=_accusation(event, viewer))
        case e.TurnEnded(seat):
            return CakeHappening("turn_ended", seat)
    return None
