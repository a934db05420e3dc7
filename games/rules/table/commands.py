from typing import Literal

from games.rules.contract import Command, Seat

Level = Literal["gentle", "sharp"]


class Join(Command, frozen=True, tag="join"):
    """Take a seat, or take yours back from its stand-in."""


class Leave(Command, frozen=True, tag="leave"):
    """Give up your seats. Once the game has begun, a bot stands in."""


class AddBot(Command, frozen=True, tag="add_bot"):
    level: Level = "gentle"


class AddLocalSeat(Command, frozen=True, tag="add_local_seat"):
    """Seat someone who shares your device."""

    name: str


class RemoveSeat(Command, frozen=True, tag="remove_seat"):
    """Take away a bot or a local seat before the start."""

    seat: Seat


class Start(Command, frozen=True, tag="start"):
    """Begin the game. Chance picks who goes first, unless a private table's host does."""

    first: Seat | None = None


class StartClock(Command, frozen=True, tag="start_clock"):
    """Give whoever is keeping you waiting a minute."""


COMMANDS: tuple[type[Command], ...] = (
    Join,
    Leave,
    AddBot,
    AddLocalSeat,
    RemoveSeat,
    Start,
    StartClock,
)


class Expire(Command, frozen=True, tag="expire"):
    """The clock's own: the deadline has passed."""


class Extend(Command, frozen=True, tag="extend"):
    """The clock's own: nobody could play while it ran, so give some time back."""
