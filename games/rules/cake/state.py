"""The state of a game, how each event changes it, and who has won."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from games.rules.cake import events as e
from games.rules.cake import walking
from games.rules.cake.board import Board, mansion
from games.rules.cake.pieces import CRUMBS, TOKENS, Base, Face, Solution, Token
from games.rules.cake.walking import Path
from games.rules.contract import Event, Play, Progress, Result, Seat, Setup

Phase = Literal["roll", "look", "move", "end_turn", "over"]
"""The command that the turn is waiting for."""


class Walk(Struct, frozen=True):
    """A move. `path` begins where the pawn stood."""

    turn_number: int
    seat: Seat
    pawn: str
    path: Path


class Turn(Struct, frozen=True):
    number: int
    seat: Seat
    phase: Phase
    roll: Face | None = None
    lifted: Token | None = None


class Cake(Play, frozen=True):
    board: Board
    turn: Turn
    pawns: Mapping[str, str]
    seen: tuple[Mapping[Token, Base], ...]
    """For each seat, the bases that it has seen, in the order of its first looks."""
    solution: Solution | None = None
    bases: Mapping[Token, Base] = {}
    last_move: Walk | None = None
    accusations: tuple[e.Accused, ...] = ()
    out: tuple[Seat, ...] = ()

    @property
    def standing(self) -> list[Seat]:
        """Who is still in, starting with whoever plays next."""
        size = self.company.size
        circle = ((self.turn.seat + step) % size for step in range(1, size + 1))
        return [seat for seat in circle if seat not in self.out]

    @property
    def moves(self) -> Mapping[str, Mapping[str, Path]]:
        assert isinstance(self.turn.roll, int), "no number has been rolled"
        return walking.moves(self.board, self.pawns, self.turn.roll)


def begin(setup: Setup) -> Cake:
    """Starts as if the previous seat's turn had just ended, so that `follow` begins the first."""
    board, size = mansion(setup.edition), setup.company.size
    before = Turn(0, (setup.first - 1) % size, "over")
    return Cake(setup.company, board, before, board.starts, seen=({},) * size)


def evolve(play: Cake, event: Event) -> Cake:
    turn = play.turn
    match event:
        case e.BasesDealt(time, drink, dealt):
            # Postgres may reorder an object's keys, and a replay must match live play byte for
            # byte.
            bases = {token: dealt[token] for token in TOKENS}
            culprit = next(token for token, base in bases.items() if base == CRUMBS)
            return replace(play, solution=Solution(culprit, time, drink), bases=bases)
        case e.TurnBegun(seat, number):
            return replace(play, turn=Turn(number, seat, "roll"))
        case e.DieRolled(_, face):
            phase = "move" if isinstance(face, int) else "look"
            return replace(play, turn=replace(turn, phase=phase, roll=face))
        case e.PawnMoved(seat, pawn, path):
            return replace(
                play,
                turn=replace(turn, phase="end_turn"),
                pawns={**play.pawns, pawn: path[-1]},
                last_move=Walk(turn.number, seat, pawn, path),
            )
        case e.Looked(seat, token, base):
            seen = (*play.seen[:seat], {**play.seen[seat], token: base}, *play.seen[seat + 1 :])
            return replace(play, turn=replace(turn, phase="end_turn", lifted=token), seen=seen)
        case e.Accused(seat, _, right):
            return replace(
                play,
                turn=replace(turn, phase="over", lifted=None),
                accusations=(*play.accusations, event),
                out=play.out if right else (*play.out, seat),
            )
        case e.TurnEnded():
            return replace(play, turn=replace(turn, phase="over", lifted=None))
    raise TypeError(f"{type(event).__name__} is not an event of The Missing Cake")


def result(play: Cake) -> Result | None:
    if play.accusations and play.accusations[-1].right:
        return Result((play.accusations[-1].seat,), "solved")
    if len(play.out) == play.company.size - 1:
        return Result(tuple(play.standing), "last_standing")
    return None


def progress(play: Cake) -> Progress:
    """What each detective knows is secret, so all who are still in are level."""
    still_in = tuple(int(seat not in play.out) for seat in range(play.company.size))
    return Progress(play.turn.number, still_in)
