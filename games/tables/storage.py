"""How tables are stored in the log: the names of their streams, and the codec of their events."""

from uuid import UUID

from events.codec import Codec, Upcast
from games.rules.contract import Event
from games.rules.registry import VERSIONS
from games.rules.table.events import EVENTS
from games.rules.text import Text

_PREFIX = "table:"

# When an event changes shape, it gets the next number after the "/" in its name. An entry here,
# under the old name, converts stored events to the new shape as they are read.
UPCASTS: dict[str, Upcast] = {}

_OF_GAMES = {event for game in VERSIONS.values() for event in game.events}
SHAPES: tuple[type[Event], ...] = (*EVENTS, *_OF_GAMES)
CODEC = Codec[Event](SHAPES, Text, UPCASTS)


def stream_of(table: UUID) -> str:
    return f"{_PREFIX}{table}"


def table_of(stream: str) -> UUID:
    return UUID(stream.removeprefix(_PREFIX))
