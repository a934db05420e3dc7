"""How gatherings are stored in the log, and the cache of their states."""

from threading import Lock
from uuid import UUID

from events import log
from events.codec import Codec
from events.step import Step
from games.rules.contract import Event
from games.rules.gathering import events as e
from games.rules.gathering.state import Gathering, fold
from games.rules.text import Text
from games.tables import site_events

PREFIX = "gathering:"
CODEC = Codec[Event](e.EVENTS, Text)
GATHERINGS_KEPT = 50

_kept: dict[UUID, tuple[int, Gathering]] = {}
"""Each state with the version of the site's stream before it was read, the least used first."""
_lock = Lock()


def stream_of(gathering: UUID) -> str:
    return f"{PREFIX}{gathering}"


def gathering_of(stream: str) -> UUID:
    return UUID(stream.removeprefix(PREFIX))


def load(id: UUID) -> Gathering:
    """The gathering as the log has it. Do not call this after appending in the same transaction."""
    site_version, (read_at, gathering) = site_events.last_version(), _kept.get(id, (0, None))
    if gathering and read_at != site_version and site_events.text_changed_since(read_at, id):
        gathering = None
    for step in log.read(CODEC, stream_of(id), gathering.version if gathering else 0):
        gathering = fold(gathering, step.events)
    assert gathering, "every gathering has a first step"
    with _lock:
        _kept.pop(id, None)
        _kept[id] = site_version, gathering
        if len(_kept) > GATHERINGS_KEPT:
            del _kept[next(iter(_kept))]
    return gathering


def append(step: Step[Event]) -> bool:
    """A plan's pack is stored once, for the gathering and all its tables."""
    plans = (each.plan for each in step.events if isinstance(each, e.GatheringOpened | e.PlanSet))
    return log.append(CODEC, step, shared=[plan.pack.body for plan in plans if plan.pack])
