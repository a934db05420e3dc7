"""The names under which a group of people is shown."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property

from games.players.display_names import Person, made_up_name
from games.players.namesake_marks import split, told_apart
from games.rules.text import Text


class Roster:
    """What each of some people is called where they meet, with marks to tell namesakes apart.

    Only the names that a reader is shown are compared, so no mark betrays a child's real name.
    """

    def __init__(
        self,
        people: Mapping[str, Person],
        seat_names: Iterable[Text] = (),
        participants: Collection[str] | None = None,
        *,
        made_up: bool = False,
    ) -> None:
        """`seat_names` may hold those of local seats and bots, which are never marked. At a table,
        a spectator changes nothing about the names of its `participants`. With `made_up`, nobody
        is shown under their own name.
        """
        self.people = people
        self._made_up = made_up
        self._participants = people.keys() if participants is None else participants
        self._others = [
            name.value for name in seat_names if name.value and not self.is_child(name.author)
        ]
        self._shown: dict[tuple[bool, bool], dict[str, str]] = {}

    @cached_property
    def marks(self) -> dict[str, str]:
        """The digits of each participant's mark, which are none unless they have a namesake."""
        named = self.people.keys() & self._participants
        return {player: split(self.name_of(player, all_made_up=False))[1] for player in named}

    def prepare(self) -> None:
        """Compares the names now, in a thread, so that the event loop need not."""
        for player in self.people:
            self.name_of(player, all_made_up=False)

    def is_child(self, player: str | None) -> bool:
        return player is not None and player in self.people and self.people[player].child

    def name_of(self, player: str, *, all_made_up: bool) -> str:
        participant = player in self._participants
        if (shown := self._shown.get((all_made_up, participant))) is None:
            met = self.people.keys() & self._participants if participant else self.people
            names = {
                each: made_up_name(each)
                if all_made_up or self._made_up or self.is_child(each)
                else self.people[each].name
                for each in met
            }
            shown = self._shown[all_made_up, participant] = told_apart(names, self._others)
        return shown[player]
