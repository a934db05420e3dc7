"""The one way out for names and for what people typed."""

from collections.abc import Iterable, Mapping

import msgspec

from games.rules.contract import Event
from games.rules.table.events import SeatHandedOver, SeatTaken, TableOpened
from games.rules.text import Name, Text


class TextFilter:
    """Views cannot be encoded without it. Whatever it withholds, or has lost, comes out null."""

    def __init__(self, names: Mapping[str, str]) -> None:
        self._names = names
        self.encode = msgspec.json.Encoder(enc_hook=self._show).encode

    def _show(self, text: Text) -> str | None:
        return self._names.get(str(text.author)) if isinstance(text, Name) else text.value


def people_in(events: Iterable[Event]) -> set[str]:
    """The players who come to a table in these events, and whose names may then be shown."""
    people = set()
    for event in events:
        match event:
            case (
                TableOpened(host=player) | SeatTaken(player=str(player)) | SeatHandedOver(_, player)
            ):
                people.add(player)
    return people
