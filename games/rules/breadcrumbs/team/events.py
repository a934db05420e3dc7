from games.rules.contract import Event, Seat
from games.rules.text import Text


class LoafPlaced(Event, frozen=True, tag="team.loaf_placed/1"):
    """With no text it is blank, and with no seat the clock placed it."""

    seat: Seat | None
    team: int
    clue: int
    text: Text | None = None
    correct: bool = False


class LoavesFlipped(Event, frozen=True, tag="team.loaves_flipped/1"):
    clue: int
    right: tuple[int, ...]
    """The teams that matched, or whose near miss was accepted."""


EVENTS = (LoafPlaced, LoavesFlipped)
