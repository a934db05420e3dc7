"""Finds where pawns can go with a roll."""

from collections.abc import Container, Mapping
from functools import lru_cache

from games.rules.cake.board import Board

Path = tuple[str, ...]
"""The footprints of one move, from the one that the pawn left to the one where it stopped."""


def paths(board: Board, start: str, steps: int, occupied: Container[str]) -> dict[str, Path]:
    """A shortest free path to each other footprint within so many steps."""
    found: dict[str, Path] = {start: (start,)}
    edge = [start]
    for _ in range(steps):
        beyond = []
        for here in edge:
            for there in board.spaces[here].links:
                if there not in found and there not in occupied:
                    found[there] = (*found[here], there)
                    beyond.append(there)
        edge = beyond
    del found[start]
    return found


def moves(board: Board, pawns: Mapping[str, str], roll: int) -> Mapping[str, Mapping[str, Path]]:
    """For each pawn that is not boxed in, where it can stop and by what path."""
    return _moves(board, tuple(pawns.items()), roll)


# The same roll is looked up three times: to show the moves, to check one and to make it.
@lru_cache(maxsize=512)
def _moves(
    board: Board, pawns: tuple[tuple[str, str], ...], roll: int
) -> Mapping[str, Mapping[str, Path]]:
    occupied = {space for _, space in pawns}
    return {pawn: free for pawn, space in pawns if (free := paths(board, space, roll, occupied))}
