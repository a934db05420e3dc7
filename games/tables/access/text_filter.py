"""Decides which names and typed text each reader is sent. All of them pass through here."""

from collections.abc import Collection, Iterable, Mapping
from datetime import datetime
from typing import Self

import msgspec
from msgspec import Struct

from games.players.display_names import Person, people_called
from games.players.models import Block, Player, in_future
from games.rules.contract import Event, Pack
from games.rules.table import events as e
from games.rules.table.roles import is_bot
from games.rules.text import Name, Text
from games.tables.access.roster import Roster


class Reader(Struct, frozen=True):
    """What limits the text that someone may read and write, at one table or on the site."""

    id: str | None = None
    blocked: frozenset[str] = frozenset()
    sheltered: bool = False
    """True for a child, except at a private table that a parent has let them into."""
    muted_until: datetime | None = None
    confined_until: datetime | None = None

    @classmethod
    def of(cls, player: Player, blocked: Iterable[str], *, approved: bool) -> Self:
        """`approved` means that a parent has let the player into the table."""
        return cls(
            id=str(player.pk),
            blocked=frozenset(blocked),
            sheltered=player.is_child and not approved,
            muted_until=in_future(player.muted_until),
            confined_until=in_future(player.confined_until),
        )

    @property
    def ordinary(self) -> bool:
        """Whether nothing is hidden from this reader. All such readers get the same bytes."""
        return not (self.blocked or self.sheltered)

    def hears(self, author: str | None) -> bool:
        if author is None or author == self.id or is_bot(author):
            return True
        return not (self.sheltered or author in self.blocked)


ANYONE = Reader()


def reader_of(player: Player | None) -> Reader:
    """The player as a reader away from any table."""
    if player is None:
        return ANYONE
    blocked = Block.objects.filter(player=player).values_list("blocked", flat=True)
    return Reader.of(player, map(str, blocked), approved=False)


class TextFilter:
    """Encodes views, which msgspec cannot do alone. Withheld or erased text comes out as null.

    Others get a child's name and text only at a table that a parent has approved. If
    `among_friends` is set, as it is at a private table, a child sees their own name.
    """

    def __init__(
        self,
        people: Roster | Mapping[str, Person],
        reader: Reader = ANYONE,
        *,
        among_friends: bool = False,
    ) -> None:
        self._roster = people if isinstance(people, Roster) else Roster(people)
        self._reader = reader
        self._among_friends = among_friends
        self.encode = msgspec.json.Encoder(enc_hook=self.show).encode

    def show(self, text: Text) -> str | None:
        author, reader = text.author, self._reader
        if author is None:
            return text.value
        person, own = self._roster.people.get(author), author == reader.id
        if not isinstance(text, Name):
            withheld = person and person.child and not own
            return text.value if reader.hears(author) and not withheld else None
        if person is None:
            return None
        if own and person.child and self._among_friends:
            return person.name
        return self._roster.name_of(
            author, all_made_up=reader.sheltered and (person.child or not own)
        )


ARRIVALS = (e.TableOpened, e.SeatTaken, e.SeatHandedOver, e.PlayerReplaced)


def people_in(events: Iterable[Event]) -> set[str]:
    """The players who come to a table in these events, or whose pack does."""
    people = set()
    for event in events:
        match event:
            case (
                e.TableOpened(host=player)
                | e.SeatTaken(player=str(player))
                | e.SeatHandedOver(_, player)
                | e.PlayerReplaced(_, player)
                | e.PackChosen(Pack(name=Text(author=str(player))))
            ):
                people.add(player)
    return people


def filter_for(
    reader: Player | None, players: Collection[str], seat_names: Iterable[Text] = ()
) -> TextFilter:
    """The filter for a reply that names these players and belongs to no one table."""
    return TextFilter(Roster(people_called(players), seat_names), reader_of(reader))
