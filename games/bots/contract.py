from collections.abc import Callable
from random import Random

from msgspec import Struct

from games.rules.contract import Command, Limits, Pack
from games.rules.table.view import View


class Intent(Struct, frozen=True):
    command: Command
    pause: float
    """Seconds that a person might take over it. It must not depend on a secret: others see it."""
    rest: float = 0
    """Seconds that the rules want before the seat's next command in the same window."""


class Box(Struct, frozen=True):
    """What a table is played with, beyond the game's own data. None of it tells of the play."""

    pack: Pack | None = None
    limits: Limits = Limits()


Bot = Callable[[View, Box, Random], Intent | None]
"""Given the view of its own seat, which offers some action. None means that it lets things be.

A bot remembers nothing between calls, so it carries on after a restart or in another worker.
"""
