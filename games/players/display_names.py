"""The names under which players are shown to others."""

from collections.abc import Collection, Iterable
from uuid import UUID

from msgspec import Struct

from games.players.models import Kind, Player

_MOODS = "Brave Bright Cosy Dandy Gentle Happy Jolly Lucky Merry Nimble Quiet Snug Sunny Tidy"
_BAKES = "Bap Bun Cookie Cracker Cupcake Flan Loaf Pancake Pie Pudding Roll Tart Toast Wafer"


class Person(Struct, frozen=True):
    name: str
    child: bool
    """They are a child, and this is not a table that a parent has let them into."""


def people_called(players: Collection[str], approved: Collection[str] = ()) -> dict[str, Person]:
    """Looks up players by id. Screens and erased players are left out, as they have no name.

    At a table, `approved` are the children whom a parent has let into it.
    """
    found = Player.objects.filter(pk__in=players)
    return people_among(found.only("kind", "name", "name_hidden", "parent_password"), approved)


def people_among(players: Iterable[Player], approved: Collection[str] = ()) -> dict[str, Person]:
    return {
        str(each.pk): Person(
            made_up_name(str(each.pk)) if each.name_hidden else each.name,
            child=each.is_child and str(each.pk) not in approved,
        )
        for each in players
        if each.kind in (Kind.ACCOUNT, Kind.GUEST)
    }


def made_up_name(player: str) -> str:
    """A name to show in place of a player's own.

    Like any name it is not translated, so that everyone at a table calls the player the same.
    """
    moods, bakes = _MOODS.split(), _BAKES.split()
    rest, mood = divmod(UUID(player).int, len(moods))
    rest, bake = divmod(rest, len(bakes))
    return f"{moods[mood]} {bakes[bake]} {10 + rest % 50}"
