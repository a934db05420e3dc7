"""What a bot is given, and what it must return."""

from collections.abc import Callable
from random import Random

from msgspec import Struct

from games.rules.contract import Command, Limits, Pack
from games.rules.table.view import View


class Intent(Struct, frozen=True):
    """The command that a bot wants to send, and its timing."""

    command: Command
    pause: float
    """Seconds to wait before sending the command, about as long as a person would take.

    Other players can see the delay, so it must not depend on a secret.
    """
    rest: float = 0
    """Seconds that the rules make this seat wait before its next command in the same window."""


class Box(Struct, frozen=True):
    """A table's phrase pack and limits on text. Neither reveals anything about the game in play."""

    pack: Pack | None = None
    limits: Limits = Limits()


Bot = Callable[[View, Box, Random], Intent | None]
"""Chooses a move from its own seat's view, or returns None to do nothing for now.

A bot is called only when that view offers an action. It remembers nothing between calls, so it can
carry on after a restart or in another worker.
"""
