"""What each game supplies so that the shared contract tests can play it."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Kit:
    """One game with one set of options, and the functions that the contract tests need for it."""

    name: str
    game: str
    options: dict

    fill: Callable
    """Takes (sitting, seat, action, rng). Returns values for the fields that a player must fill in,
    or None to skip the action this time. To make games end, it may read secrets, and may also
    choose among the values that the action lists.
    """

    strays: Callable
    """Takes (sitting, rng). Returns well-formed commands of every kind, legal now or not."""

    disguise: Callable
    """Takes (sitting, seat or None, rng). Returns the sitting's steps, with every secret that this
    viewer has never been allowed to know drawn again at random. Write it from the rules, without
    looking at `view` or `tell`, so that it is an independent check on them.
    """
