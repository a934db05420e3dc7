"""The events that more than one mode has."""

from games.rules.breadcrumbs.deck import Phrase
from games.rules.contract import Event, Seat
from games.rules.text import Text


class RoundBegun(Event, frozen=True, tag="breadcrumbs.round_begun/1"):
    round: int
    cluegiver: Seat
    drawn: tuple[int, ...]
    """The number of the deck's card that was drawn, or the numbers of three phrases in a pack."""
    phrases: tuple[Phrase, ...]


class PhraseChosen(Event, frozen=True, tag="breadcrumbs.phrase_chosen/1"):
    index: int


class ClueGiven(Event, frozen=True, tag="breadcrumbs.clue_given/1"):
    clue: int
    text: Text


class StrikeCalled(Event, frozen=True, tag="breadcrumbs.strike_called/1"):
    seat: Seat
    clue: int


class ClueStruck(Event, frozen=True, tag="breadcrumbs.clue_struck/1"):
    clue: int


class RoundSkipped(Event, frozen=True, tag="breadcrumbs.round_skipped/1"):
    pass


class PackLost(Event, frozen=True, tag="breadcrumbs.pack_lost/1"):
    """The pack's text has been erased, so no card can be drawn."""


EVENTS = (RoundBegun, PhraseChosen, ClueGiven, StrikeCalled, ClueStruck, RoundSkipped, PackLost)
