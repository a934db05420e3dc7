"""The strong bot. It seeks useful looks, and guesses only if a rival is likely to win first."""

from collections.abc import Collection, Sequence
from math import prod
from random import Random

from games.bots.cake.choices import looks, moves, token_lifted
from games.bots.cake.deduction import chance_next_look_solves, possible_solutions, worth_a_look
from games.bots.cake.distances import odds_of_rolling, steps_to_a_look
from games.rules.cake.board import Board
from games.rules.cake.commands import Accuse, EndTurn, Look, Move, Roll
from games.rules.cake.pieces import DIE, FURNITURE, SUSPECTS, TOKENS, Solution, Token
from games.rules.cake.view import CakeView
from games.rules.contract import Action, Command, Seat

MOST_SOLUTIONS_TO_GUESS_AMONG = 2
"""Guessing among more solutions would win few extra games, and would spoil their endings."""


def choose(play: CakeView, actions: Sequence[Action], board: Board, rng: Random) -> Command:
    solutions = possible_solutions(play)
    if len(solutions) == 1 or (play.phase == "end_turn" and _must_gamble(play, board, solutions)):
        named = rng.choice(solutions)
        return Accuse(named.suspect, named.time, named.drink)
    match play.phase:
        case "look":
            return _best_look(play, actions, board, worth_a_look(play.seen, solutions), rng)
        case "move":
            return _best_move(play, actions, board, worth_a_look(play.seen, solutions), rng)
    return Roll() if play.phase == "roll" else EndTurn()


def _best_look(
    play: CakeView, actions: Sequence[Action], board: Board, wanted: set[Token], rng: Random
) -> Look:
    """Spends a colour roll, which needs no walk, on the wanted token that is hardest to walk to."""
    offered = looks(actions)
    choices = [look for look in offered if look.token in wanted] or offered
    rng.shuffle(choices)
    return max(choices, key=lambda look: steps_to_a_look(board, play.pawns, {look.token}))


def _best_move(
    play: CakeView, actions: Sequence[Action], board: Board, wanted: set[Token], rng: Random
) -> Move:
    """Prefers the moves that earn a wanted look. Among those, it picks the one that most helps the
    bot's next roll and hinders the next player's.
    """
    offered = moves(actions)
    choices = [move for move in offered if token_lifted(board, move) in wanted] or offered
    rng.shuffle(choices)
    theirs = _unseen_by(play, _rivals(play)[0])

    def merit(move: Move) -> tuple[float, int]:
        pawns = {**play.pawns, move.pawn: move.to}
        mine = steps_to_a_look(board, pawns, wanted - {token_lifted(board, move)})
        return odds_of_rolling(mine) - odds_of_rolling(steps_to_a_look(board, pawns, theirs)), -mine

    return max(choices, key=merit)


def _must_gamble(play: CakeView, board: Board, solutions: Sequence[Solution]) -> bool:
    """Says whether guessing now is likelier to win than waiting for another turn and look."""
    if len(solutions) > MOST_SOLUTIONS_TO_GUESS_AMONG:
        return False
    another_turn = prod(
        1
        - chance_next_look_solves(play.seen, play.looked[rival])
        * _odds_of_a_look(play, board, _unseen_by(play, rival))
        for rival in _rivals(play)
    )
    # A look at best halves the possible solutions, so it at most doubles a later guess's chance.
    later = another_turn * (1 + _odds_of_a_look(play, board, worth_a_look(play.seen, solutions)))
    return later < 1


def _odds_of_a_look(play: CakeView, board: Board, wanted: Collection[Token]) -> float:
    colours = sum(any(token in wanted for token in kind) for kind in (FURNITURE, SUSPECTS))
    return colours / len(DIE) + odds_of_rolling(steps_to_a_look(board, play.pawns, wanted))


def _rivals(play: CakeView) -> list[Seat]:
    """Returns the other seats that are still in the game, in the order that they will play."""
    size = len(play.looked)
    circle = ((play.turn + step) % size for step in range(1, size))
    return [seat for seat in circle if seat not in play.out]


def _unseen_by(play: CakeView, seat: Seat) -> set[Token]:
    return set(TOKENS).difference(play.looked[seat])
