from datetime import datetime

from games.rules.contract import Event, Seat
from games.rules.text import Text


class GuessShouted(Event, frozen=True, tag="shout.guess_shouted/1"):
    seat: Seat
    text: Text
    correct: bool
    at: datetime


EVENTS = (GuessShouted,)
