"""Shares people out among the tables of a round."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import islice, permutations

from games.rules.chance import Chance
from games.rules.gathering.commands import Order
from games.rules.gathering.standings import standings
from games.rules.gathering.state import Gathering

Pair = tuple[str, str]
Costs = defaultdict[str, Counter[str]]
"""For each two people, how much is lost by seating them together."""

# This outweighs any number of earlier meetings.
COST_OF_A_BLOCK = 10_000


def groups(
    gathering: Gathering,
    players: Sequence[str],
    order: Order,
    blocks: Collection[Pair],
    chance: Chance,
) -> list[list[str]]:
    """Gives the fewest tables that hold everyone, with sizes that differ by one at most."""
    line = chance.shuffled(players)
    if order == "standing":
        rank = {place.player: place.rank for place in standings(gathering)}
        line.sort(key=rank.__getitem__)
    count, waiting = -(-len(line) // gathering.plan.table_size), iter(line)
    sizes = (len(line) // count + (table < len(line) % count) for table in range(count))
    tables = [list(islice(waiting, size)) for size in sizes]
    _swap_apart(tables, _costs(_meetings(gathering) if order == "mix" else (), blocks))
    return tables


def _meetings(gathering: Gathering) -> Iterable[Pair]:
    for played in gathering.rounds:
        for table in played.tables:
            yield from permutations(filter(None, table.seats), 2)


def _costs(meetings: Iterable[Pair], blocks: Collection[Pair]) -> Costs:
    costs: Costs = defaultdict(Counter)
    for one, other in meetings:
        costs[one][other] += 1
    for one, other in blocks:
        costs[one][other] = costs[other][one] = COST_OF_A_BLOCK
    return costs


def _swap_apart(tables: list[list[str]], costs: Costs) -> None:
    """Gives each person who is badly placed the swap that helps most, at the nearest table."""

    def cost(player: str, table: list[str], leaving: str) -> int:
        return sum(costs[player].get(other, 0) for other in table if other != leaving)

    for number, home in enumerate(tables):
        others = sorted(range(len(tables)), key=lambda other: abs(other - number))[1:]
        for seat in range(len(home)):
            player = home[seat]
            if not (now := cost(player, home, player)):
                continue
            gains = {
                (other, place): (now + cost(them, tables[other], them))
                - (cost(player, tables[other], them) + cost(them, home, player))
                for other in others
                for place, them in enumerate(tables[other])
            }
            best = max(gains, key=gains.__getitem__, default=None)
            if best and gains[best] > 0:
                away = tables[best[0]]
                home[seat], away[best[1]] = away[best[1]], player
