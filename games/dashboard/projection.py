"""Projects the log into each day's games, and the people who played them."""

import hashlib
import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date

from events import log
from events.projections import Projection, upsert
from events.step import DamagedStep, Step
from games.dashboard.models import DailyGames, DailyPerson
from games.rules.contract import Event
from games.rules.table.events import GameFinished, GameStarted, SeatHandedOver
from games.rules.table.state import fold
from games.tables.storage import CODEC

logger = logging.getLogger(__name__)


def _apply(steps: Sequence[Step[Event]]) -> None:
    days = DailyGames.objects.in_bulk({step.at.date() for step in steps})
    people = set[tuple[date, str]]()
    for step in steps:
        day = step.at.date()
        games = days[day] = days.get(day) or DailyGames(day)
        for event in step.events:
            match event:
                case GameStarted():
                    games.started += 1
                    people.update((day, person) for person in _seated_at(step))
                case SeatHandedOver(_, player):
                    people.add((day, player))
                case GameFinished():
                    games.finished += 1
    upsert(DailyGames, days.values())
    rows = (DailyPerson(day=day, digest=_digest(day, person)) for day, person in people)
    DailyPerson.objects.bulk_create(rows, ignore_conflicts=True)


def _seated_at(start: Step[Event]) -> Iterator[str]:
    """People who share a player's device have no id, so they are numbered after that player."""
    try:
        table = fold(None, [e for step in log.read_up_to(CODEC, start) for e in step.events])
    except (DamagedStep, LookupError):
        logger.warning("%s is damaged, and its players are not counted", start.stream)
        return
    sharing = Counter[str]()
    for sitter in table.sitters:
        if sitter.player and sitter.local:
            sharing[sitter.player] += 1
            yield f"{sitter.player} {sharing[sitter.player]}"
        elif sitter.player:
            yield sitter.player


def _digest(day: date, person: str) -> int:
    return int.from_bytes(hashlib.sha256(f"{day} {person}".encode()).digest()[:8], signed=True)


ACTIVITY = Projection[Event](
    name="activity",
    codec=CODEC,
    wants=(GameStarted, SeatHandedOver, GameFinished),
    tables=(DailyGames, DailyPerson),
    apply=_apply,
    batch=200,
)
