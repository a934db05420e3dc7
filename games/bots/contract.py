from collections.abc import Callable
from random import Random

from msgspec import Struct

from games.rules.contract import Command
from games.rules.table.view import View


class Intent(Struct, frozen=True):
    command: Command
    pause: float
    """Seconds that a person might take over it. It must not depend on a secret: others see it."""


Bot = Callable[[View, Random], Intent | None]
"""Given the view of its own seat, which offers some action. None means that it lets things be.

A bot remembers nothing between calls, so it carries on after a restart or in another worker.
"""
