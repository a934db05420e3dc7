"""Turns the end of each table into points, and the points into standings."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from games.rules.gathering.state import Gathering
from games.rules.table.state import Table

POINTS_FOR_BEATING_ALL = 100


class Place(Struct, frozen=True):
    player: str
    points: int
    rank: int
    rounds: int
    """How many of their rounds have been scored."""


def points_at(table: Table) -> dict[str, int]:
    """Each player gets the percentage of their rivals whom they beat, with a tie counting half.

    So the seats of any table average 50 points. A seat that a bot finished earns nothing.
    """
    assert table.result, "only a table that has ended is scored"
    scores, winners = table.rules.progress(table.play).scores, table.result.winners
    merit = [(seat in winners, score) for seat, score in enumerate(scores)]
    side = [seat if each.team is None else each.team for seat, each in enumerate(table.sitters)]

    def points(seat: int) -> int:
        rivals = [merit[other] for other in range(len(merit)) if side[other] != side[seat]]
        beaten = sum(rival < merit[seat] for rival in rivals) + rivals.count(merit[seat]) / 2
        return round(POINTS_FOR_BEATING_ALL * beaten / len(rivals))

    seated = enumerate(table.sitters)
    return {each.player: 0 if each.bot else points(seat) for seat, each in seated if each.player}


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
