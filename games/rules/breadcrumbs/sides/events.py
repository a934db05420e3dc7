from typing import Literal

from games.rules.breadcrumbs.deck import Phrase
from games.rules.contract import Event, Seat

Outcome = Literal[
    "guessed", "both_right", "nobody_right", "cluegiver_timed_out", "awarded", "time_up"
]


class CluegiverChanged(Event, frozen=True, tag="sides.cluegiver_changed/1"):
    cluegiver: Seat
    drawn: tuple[int, ...]
    phrases: tuple[Phrase, ...]


class RoundDecided(Event, frozen=True, tag="sides.round_decided/1"):
    winner: int | None
    outcome: Outcome


EVENTS = (CluegiverChanged, RoundDecided)
