"""Tells apart people whose names are alike, as "Sam #417" and "Sam #082".

A mark's digits come from the player's id. So they are the same at every table and in every list,
and say nothing about who else has the name.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from uuid import UUID

from games.players.names import looks

FEWEST_DIGITS = 3
_MOST_DIGITS = len(str(2**128))


def told_apart(names: Mapping[str, str], others: Collection[str] = ()) -> dict[str, str]:
    """Takes names by player id, and marks each that looks like another, or like one of `others`."""
    shared = _shared([*names.values(), *others])
    unsettled = {player for player, name in names.items() if not shared.isdisjoint(looks(name))}
    shown = dict(names)
    for length in range(FEWEST_DIGITS, _MOST_DIGITS + 1):
        if not unsettled:
            break
        marked = {player: f"{names[player]} #{digits_of(player)[:length]}" for player in unsettled}
        shown |= marked
        shared = _shared([*marked.values(), *others])
        unsettled = {player for player in marked if not shared.isdisjoint(looks(marked[player]))}
    return shown


def digits_of(player: str) -> str:
    """A player's mark is as many of these digits as it takes."""
    return f"{UUID(player).int:0{_MOST_DIGITS}}"[::-1]


def split(shown: str) -> tuple[str, str]:
    """Gives a shown name's own part, and the digits of its mark if it has one."""
    found = re.fullmatch(r"(.*\S)\s*#([0-9]+)", shown)
    return (found[1], found[2]) if found else (shown, "")


def _shared(names: Iterable[str]) -> set[tuple[str, str]]:
    counts = Counter(look for name in names for look in looks(name))
    return {look for look, count in counts.items() if count > 1}
