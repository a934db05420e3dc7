"""Measures how far the pawns must walk to earn a look, and the chance of rolling that far."""

from collections.abc import Collection, Mapping
from functools import cache

from games.rules.cake.board import Board
from games.rules.cake.pieces import DIE, Token

NUMBERS = [face for face in DIE if isinstance(face, int)]


def steps_to_a_look(board: Board, pawns: Mapping[str, str], wanted: Collection[Token]) -> int:
    """Returns the length of the shortest unblocked walk to a look under one of these tokens."""
    links, yellow, white = _layout(board)
    occupied = set(pawns.values())
    yellow_goals = {space for space, furniture in yellow.items() if furniture in wanted}
    walks = (
        (occupied, yellow_goals),
        ({space for pawn, space in pawns.items() if pawn in wanted}, white),
    )
    shortest = len(links)
    for starts, goals in walks:
        edge, reached, steps = starts, set(occupied), 0
        while edge and goals and (steps := steps + 1) < shortest:
            edge = {there for here in edge for there in links[here]} - reached
            reached |= edge
            if not edge.isdisjoint(goals):
                shortest = steps
    return shortest


def odds_of_rolling(steps: int) -> float:
    """Returns the chance that the die shows a number of at least `steps`."""
    return sum(number >= steps for number in NUMBERS) / len(DIE)


@cache
def _layout(board: Board) -> tuple[dict[str, tuple[str, ...]], dict[str, Token], set[str]]:
    spaces = board.spaces.values()
    return (
        {space.id: space.links for space in spaces},
        {space.id: space.furniture for space in spaces if space.furniture},
        {space.id for space in spaces if space.colour == "white"},
    )
