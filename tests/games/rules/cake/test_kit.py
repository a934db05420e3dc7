"""Tests Cake's disguise, because the secrecy check would prove nothing with a weak one."""

from functools import reduce
from random import Random

from games.rules.table.state import fold
from tests.games.rules.cake.kit import disguise
from tests.games.rules.cake.mystery import WRONG, Mystery


def solutions_in_disguise(game, seat):
    rng = Random(0)
    return {reduce(fold, disguise(game, seat, rng), None).play.solution for _ in range(1500)}


def test_a_disguise_ranges_over_all_that_the_viewer_cannot_rule_out():
    game = Mystery().takes_a_turn("piano").takes_a_turn("mustard")
    game.do(2, WRONG)
    counts = [len(solutions_in_disguise(game, seat)) for seat in (None, 0, 1, 2)]
    assert counts == [150 - 1, 6 * 5 * 4 - 1, 5 * 5, 5]
