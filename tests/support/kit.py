from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Kit:
    """What the contract suite needs to know about one way to play."""

    name: str
    game: str
    options: dict

    fill: Callable
    """(sitting, seat, action, rng) -> the fields that the action leaves to the player, or None to
    pass the action over this time. So that games end, it may peek at secrets and choose among
    the listed values."""

    strays: Callable
    """(sitting, rng) -> commands of every kind, legal or not, with those fields well formed."""

    disguise: Callable
    """(sitting, seat or None, rng) -> the sitting's steps, with whatever that viewer has never been
    allowed to know drawn afresh. Written from the rules, without looking at `view` or `tell`."""
