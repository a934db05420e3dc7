"""Plays many seeded games to check the deal, the board and the bots, for the `simulate` command."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist

from games.bots.cake.bot import think
from games.bots.simulation import play
from games.rules.cake.game import CAKE
from games.rules.cake.pieces import DRINKS, SUSPECTS, TIMES, Solution
from games.rules.cake.state import Cake
from games.rules.cake.walking import paths
from games.rules.contract import Seat
from games.rules.table.commands import Level

Lineup = tuple[Level, ...]

DUEL: Lineup = ("sharp", "gentle")
LINEUPS: tuple[Lineup, ...] = (DUEL, ("sharp",) * 2, ("sharp",) * 4, ("sharp",) * 6)
SOLUTIONS = len(SUSPECTS) * len(TIMES) * len(DRINKS)
SHARP_MUST_WIN = 0.75
SIGNIFICANCE = 0.001


@dataclass
class Tally:
    """Totals over all the games of one line-up of bots."""

    games: int = 0
    unfinished: int = 0
    turns: int = 0
    new_looks: int = 0
    number_rolls: int = 0
    useful_pawns: int = 0
    """How many pawns could be walked to a new look, summed over all number rolls."""
    blocked_rolls: int = 0
    """Number rolls that gave no new look only because pawns were in the way."""
    wins: Counter[Seat] = field(default_factory=Counter)
    solutions: Counter[Solution] = field(default_factory=Counter)

    def add_game(self, lineup: Lineup, seed: str) -> None:
        """Plays one game and adds it to the totals.

        In the duel the two bots take turns to start. In other line-ups seat 0 always starts, so
        that the wins by seat show the advantage of going first.
        """
        first = self.games % 2 if lineup == DUEL else 0
        for step in play(CAKE, [(think, level) for level in lineup], seed=seed, first=first):
            if step.table.play and step.table.play.turn.phase == "move":
                self._add_number_roll(step.table.play)
        table = step.table
        self.games += 1
        self.unfinished += table.status != "finished"
        self.turns += table.play.turn.number
        self.new_looks += sum(map(len, table.play.seen))
        self.wins.update(table.result.winners if table.result else ())
        self.solutions[table.play.solution] += 1

    def _add_number_roll(self, cake: Cake) -> None:
        assert isinstance(cake.turn.roll, int)
        board, roll, nothing_new = cake.board, cake.turn.roll, {None, *cake.seen[cake.turn.seat]}

        def useful(pawn: str, stops: Iterable[str]) -> bool:
            return any(board.look_from(stop, pawn) not in nothing_new for stop in stops)

        pawns = sum(useful(pawn, stops) for pawn, stops in cake.moves.items())
        self.number_rolls += 1
        self.useful_pawns += pawns
        self.blocked_rolls += not pawns and any(
            useful(pawn, paths(board, space, roll, ())) for pawn, space in cake.pawns.items()
        )


Tallies = dict[Lineup, Tally]


def run(games: int, seed: str) -> Tallies:
    """Plays this many games in all, shared equally among the line-ups."""
    tallies = {lineup: Tally() for lineup in LINEUPS}
    for number in range(games):
        lineup = LINEUPS[number % len(LINEUPS)]
        tallies[lineup].add_game(lineup, f"{seed}:{number}")
    return tallies


def claims(tallies: Tallies) -> dict[str, bool]:
    """Maps a sentence about each finding to whether that finding meets its requirement."""
    games = sum(tally.games for tally in tallies.values())
    ended = games - sum(tally.unfinished for tally in tallies.values())
    dealt = sum((tally.solutions for tally in tallies.values()), Counter[Solution]())
    statistic, p = chi_squared([*dealt.values(), *[0] * (SOLUTIONS - len(dealt))])
    duels, won = tallies[DUEL].games, tallies[DUEL].wins[DUEL.index("sharp")]
    endings = f"{ended:,} of {games:,} games ended with a winner"
    spread = (
        f"{len(dealt)} of {SOLUTIONS} solutions came up: chi-squared {statistic:.1f}, "
        f"p = {p:.3f} (even if at least {SIGNIFICANCE})"
    )
    strength = (
        f"sharp beat gentle in {won / duels:.1%} of {duels:,} games (needs {SHARP_MUST_WIN:.0%})"
    )
    return {
        endings: ended == games,
        spread: p >= SIGNIFICANCE,
        strength: won / duels >= SHARP_MUST_WIN,
    }


def chi_squared(counts: list[int]) -> tuple[float, float]:
    """Tests the counts against an even spread, and returns the statistic and its p-value.

    The p-value comes from Wilson and Hilferty's cube-root approximation.
    """
    expected, freedom = sum(counts) / len(counts), len(counts) - 1
    statistic = sum((count - expected) ** 2 for count in counts) / expected
    variance = 2 / (9 * freedom)
    cube_root = NormalDist(1 - variance, sqrt(variance))
    return statistic, 1 - cube_root.cdf((statistic / freedom) ** (1 / 3))


def figures(tallies: Tallies) -> Iterator[str]:
    """Yields the lines of a printed table, with a row for each size of game among sharp bots."""
    yield "Players  Games  Turns  New look  Useful pawns  Blocked  Wins by seat, from the first"
    for lineup, tally in tallies.items():
        if lineup != DUEL:
            wins = " ".join(f"{tally.wins[seat] / tally.games:.1%}" for seat in range(len(lineup)))
            yield (
                f"{len(lineup):7}{tally.games:7,}{tally.turns / tally.games:7.1f}"
                f"{tally.new_looks / tally.turns:10.1%}"
                f"{tally.useful_pawns / tally.number_rolls:14.1f}"
                f"{tally.blocked_rolls / tally.number_rolls:9.1%}  {wins}"
            )
