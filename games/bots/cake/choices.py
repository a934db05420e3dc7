"""Turns the actions that a view offers into lists of the possible commands."""

from collections.abc import Iterable

from games.rules.cake.board import Board
from games.rules.cake.commands import Look, Move
from games.rules.cake.pieces import Token
from games.rules.contract import Action


def looks(actions: Iterable[Action]) -> list[Look]:
    return [Look(str(token)) for a in actions if a.type == "look" for token in a.options["token"]]


def moves(actions: Iterable[Action]) -> list[Move]:
    return [
        Move(str(pawn), str(to))
        for action in actions
        if action.type == "move"
        for pawn in action.options["pawn"]
        for to in action.options["to"]
    ]


def token_lifted(board: Board, choice: Look | Move) -> Token | None:
    """Returns the token that this command would let the player look under, if there is one."""
    return choice.token if isinstance(choice, Look) else board.look_from(choice.to, choice.pawn)
