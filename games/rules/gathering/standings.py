"""Turns the end of each table into points, and the points into standings."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import datetime, timedelta

from msgspec import Struct

from games.rules.gathering.state import Gathering
from games.rules.table.roles import SITE
from games.rules.table.state import Table

POINTS_FOR_BEATING_ALL = 100
HELD_UP_FOR = timedelta(minutes=1)


class Place(Struct, frozen=True):
    player: str
    points: int
    rank: int
    rounds: int
    """How many of their rounds have been scored."""


def points_at(table: Table, absent: Collection[str] = ()) -> dict[str, int]:
    """Each player gets the percentage of their rivals whom they beat, with a tie counting half.

    So the seats of any table average 50 points. A seat that a bot finished earns nothing, and nor
    do the `absent`.
    """
    assert table.result, "only a table that has ended is scored"
    scores, winners = table.rules.progress(table.play).scores, table.result.winners
    merit = [(seat in winners, score) for seat, score in enumerate(scores)]
    side = [seat if each.team is None else each.team for seat, each in enumerate(table.sitters)]

    def points(seat: int) -> int:
        rivals = [merit[other] for other in range(len(merit)) if side[other] != side[seat]]
        beaten = sum(rival < merit[seat] for rival in rivals) + rivals.count(merit[seat]) / 2
        return round(POINTS_FOR_BEATING_ALL * beaten / len(rivals))

    return {
        each.player: 0 if each.bot or each.player in absent else points(seat)
        for seat, each in enumerate(table.sitters)
        if each.player
    }


def never_came(steps: Sequence[tuple[str, datetime, Table]]) -> set[str]:
    """Those who made no move, and had held their table up for a minute when the site stopped it.

    Each step is given as its actor, its time and the table after it.
    """
    last = max(number for number, (actor, *_) in enumerate(steps) if actor != SITE)
    (_, moved_at, table), later = steps[last], steps[last + 1 :]
    if not later or later[0][1] - moved_at < HELD_UP_FOR:
        return set()
    awaited = {table.sitters[seat].player for seat in table.decision.waiting}
    if table.rules.teams and len(awaited) > 1:  # A team's members need not all move.
        return set()
    # The first two steps open and start the table, in the organiser's name.
    return set(filter(None, awaited)) - {actor for actor, *_ in steps[2:]}


def standings(gathering: Gathering) -> list[Place]:
    """The members, and those who left with a round to their name. The best come first."""
    totals, played = Counter[str](), Counter[str]()
    for each in gathering.rounds:
        points = each.points
        totals.update(points)
        played.update(points.keys())
    listed = [*gathering.members, *sorted(gathering.left & played.keys())]
    listed.sort(key=lambda player: -totals[player])
    ranked = zip(listed, ranks([totals[player] for player in listed]), strict=True)
    return [Place(player, totals[player], rank, played[player]) for player, rank in ranked]


def ranks(best_first: Sequence[int]) -> list[int]:
    """Equal scores share a rank, and the next rank is left out: 1, 2, 2, 4."""
    first: dict[int, int] = {}
    return [first.setdefault(score, place) for place, score in enumerate(best_first, 1)]
