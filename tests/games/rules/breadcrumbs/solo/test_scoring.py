import pytest
from msgspec.structs import replace

from tests.games.rules.breadcrumbs.party import Party


def standing_at(*scores):
    game = Party("solo", len(scores))
    game.table = replace(game.table, play=replace(game.table.play, scores=scores))
    return game.choose()


@pytest.mark.parametrize(
    ("kind", "choice", "right", "points"),
    [
        ("exactly_one", {}, (3,), 3),
        ("exactly_one", {}, (3, 4), 0),
        ("all_but_one", {}, (1, 2, 4), 3),
        ("all_but_one", {}, (1, 2), 0),
        ("all_but_one", {}, (1, 2, 3, 4), 0),
        ("how_many", {"count": 2}, (1, 4), 3),
        ("how_many", {"count": 2}, (1,), 0),
        ("how_many", {"count": 2}, (1, 2, 3), 0),
        ("who", {"seats": (3, 1)}, (1, 3), 3),
        ("who", {"seats": (3, 1)}, (1, 2), 0),
        ("who", {"seats": (3, 1)}, (1,), 0),
        ("who", {"seats": (3, 1)}, (1, 2, 3), 0),
    ],
)
def test_the_cluegiver_gains_three_only_for_an_exact_hit(kind, choice, right, points):
    assert Party("solo", 5).choose(kind, **choice).reveal(*right).score()[0] == points


@pytest.mark.parametrize(("right", "points"), [((2,), (3, 0, 3)), ((2, 1), (0, 2, 3))])
def test_of_two_guessers_the_cluegiver_wants_one(right, points):
    assert Party("solo", 3).choose().reveal(*right).score() == points


def test_right_guesses_on_one_clue_take_three_two_and_one_as_they_were_stacked():
    assert Party("solo", 6).choose().reveal(4, 2, 5, 1).score() == (0, 1, 2, 0, 3, 1)


def test_an_earlier_clue_ranks_first_and_a_wrong_guess_takes_no_rank():
    game = Party("solo").choose().clue().wrong(2).right(3).waits(1).clue().right(1)
    assert game.score() == (0, 2, 0, 3)


@pytest.mark.parametrize(("before", "after"), [(2, 1), (1, 0), (0, 0)])
def test_if_nobody_is_right_the_cluegiver_loses_a_point_if_they_have_one(before, after):
    game = standing_at(before, 0, 0)
    game.reveal().score()
    assert game.public.scores == (after, 0, 0)


@pytest.mark.parametrize(
    ("scores", "right", "result"),
    [
        ((0, 6, 0), (1,), None),
        ((0, 7, 0), (1,), ((1,), "points")),
        ((0, 7, 9), (1, 2), ((2,), "points")),
        ((9, 8, 0), (1,), ((0,), "points")),
        ((0, 7, 8), (1, 2), None),
        ((10, 10, 0), (), ((1,), "points")),
    ],
)
def test_ten_points_win_for_a_sole_leader_once_the_round_is_scored(scores, right, result):
    game = standing_at(*scores).reveal(*right)
    assert game.result is None
    game.score()
    assert game.result == result
