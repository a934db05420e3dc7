from games.rules.contract import Event, Seat
from games.rules.text import Text


class LoafPlaced(Event, frozen=True, tag="team.loaf_placed/1"):
    """A team placed its loaf. It is blank if it has no text, and has no seat if time ran out."""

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
