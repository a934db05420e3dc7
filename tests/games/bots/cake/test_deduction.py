from collections import Counter
from itertools import permutations
from random import Random

import pytest

from games.bots.cake.deduction import chance_next_look_solves, possible_solutions, worth_a_look
from games.rules.cake.commands import Accuse
from games.rules.cake.pieces import DRINKS, FURNITURE, SUSPECTS, TIMES, TOKENS, Solution
from tests.games.rules.cake.mystery import BASES, Mystery


def layouts(tokens, clues, extras):
    """Lists every deal of one colour of bases, as (the base in the centre, each token's base)."""
    orders = set(permutations([*clues, *extras]))
    return [(top, dict(zip(tokens, rest, strict=True))) for top, *rest in orders if top in clues]


WHITE = layouts(SUSPECTS, TIMES, ["crumbs", "blank"])
YELLOW = layouts(FURNITURE, DRINKS, ["blank", "blank"])


def fitting(hidings, seen):
    return [
        (c, bases) for c, bases in hidings if all(bases.get(t, b) == b for t, b in seen.items())
    ]


def test_deduction_agrees_with_counting_every_deal():
    rng = Random(0)
    for _ in range(60):
        game = Mystery().has_seen(1, *rng.sample(TOKENS, rng.randint(0, 12)))
        wrong = Solution("mustard", rng.choice(TIMES), rng.choice(DRINKS[1:]))
        game.do(0, Accuse(wrong.suspect, wrong.time, wrong.drink))
        play = game.view(1).play

        whites = Counter(
            (next(pawn for pawn in bases if bases[pawn] == "crumbs"), time)
            for time, bases in fitting(WHITE, play.seen)
        )
        yellows = Counter(drink for drink, _ in fitting(YELLOW, play.seen))
        deals = {Solution(*w, y): whites[w] * yellows[y] for w in whites for y in yellows}
        deals.pop(wrong, None)
        assert set(possible_solutions(play)) == set(deals)
        assert len(set(deals.values())) == 1


@pytest.mark.parametrize(
    ("seen", "worth"),
    [
        ((), TOKENS),
        (FURNITURE[2:], SUSPECTS),
        (SUSPECTS[1:], FURNITURE),
        (("mustard", *SUSPECTS[2:]), FURNITURE),
        (SUSPECTS[2:] + FURNITURE[2:], ("mustard", "scarlet")),
    ],
)
def test_a_look_that_can_tell_nothing_is_not_wanted(seen, worth):
    play = Mystery().has_seen(0, *seen).view(0).play
    assert worth_a_look(play.seen, possible_solutions(play)) == set(worth)


@pytest.mark.parametrize(
    ("own_looks", "left_for_the_rival", "chance"),
    [
        (TOKENS, ["piano"], 1),
        (TOKENS, ["piano", "desk"], 1 / 2),
        (TOKENS, ["piano", "desk", "mustard"], 1 / 2),
        (TOKENS, ["piano", "planter"], 0),
        (TOKENS, ["piano", "green"], 0),
        (TOKENS, ["mustard", "scarlet", "desk"], 1),
        (TOKENS, ["mustard", "green"], 1 / 2),
        (TOKENS, TOKENS, 0),
        # The two blanks can lie in 15 ways. In one the rival would already know the answer. In 8 of
        # the other 14, one of the two remaining pieces hides a drink.
        ((), ["piano", "desk"], 8 / 14 / 2),
    ],
)
def test_how_near_a_rival_is_follows_from_where_the_blanks_may_lie(
    own_looks, left_for_the_rival, chance
):
    seen = {token: BASES[token] for token in own_looks}
    looked = set(TOKENS).difference(left_for_the_rival)
    assert chance_next_look_solves(seen, looked) == pytest.approx(chance)
