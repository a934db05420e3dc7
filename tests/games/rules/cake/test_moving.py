from random import Random

import pytest

from games.rules.cake.commands import EndTurn, Look, Move
from games.rules.cake.game import facts
from games.rules.cake.pieces import SUSPECTS
from games.rules.cake.state import Walk
from tests.games.rules.cake.mystery import Mystery

# Plum starts at a3. From there a2 leads to the desk's footprint at b2, and b3 and c3 to the white
# one at c4.
LINKS = {space.id: space.links for space in facts().spaces}


def test_a_number_moves_any_one_pawn():
    game = Mystery().rolls(2)
    before = game.truth.pawns
    assert set(game.stops()) == set(SUSPECTS)
    game.do(0, Move("plum", "c3"))
    assert game.view().play.pawns == {**before, "plum": "c3"}
    assert game.view().play.last_move == Walk(1, 0, "plum", ("a3", "b3", "c3"))
    assert game.refusal(0, Move("white", "b7")) == "not_now"


def test_a_move_is_from_one_step_up_to_the_roll():
    game = Mystery().rolls(2)
    assert game.stops()["plum"] == {"a2", "b3", "a1", "b2", "c3", "b4"}
    assert game.refusal(0, Move("plum", "c4")) == "too_far"


def test_a_pawn_cannot_walk_through_a_wall():
    assert Mystery().rolls(2).refusal(0, Move("plum", "a4")) == "too_far"


def test_stopping_on_yellow_shows_that_rooms_furniture_and_nothing_else():
    game = Mystery().rolls(2)
    game.do(0, Move("plum", "b2"))
    assert game.view(0).play.seen == {"desk": "blank"}
    assert game.refusal(0, Look("piano")) == "not_now"


def test_stopping_on_white_shows_the_moved_pawn_and_nothing_else():
    game = Mystery().rolls(3)
    game.do(0, Move("plum", "c4"))
    assert game.view(0).play.seen == {"plum": "three_oclock"}
    assert game.refusal(0, Look("green")) == "not_now"


def test_stopping_on_black_shows_nothing_whatever_was_crossed():
    game = Mystery().place(plum="a2").rolls(4)
    game.do(0, Move("plum", "e2"))
    play = game.view(0).play
    assert play.last_move.path == ("a2", "b2", "c2", "d2", "e2")
    assert (play.seen, play.look) == ({}, None)
    assert game.offered(0) == ["end_turn", "accuse"]


def test_a_pawn_cannot_pass_another():
    assert Mystery().place(green="b3").rolls(3).refusal(0, Move("plum", "c3")) == "blocked"


def test_a_pawn_cannot_stop_on_another():
    assert Mystery().place(green="b3").rolls(3).refusal(0, Move("plum", "b3")) == "blocked"


def test_a_pawn_may_go_the_long_way_round_if_the_roll_allows():
    short, long = (Mystery().place(plum="d7", green="d8").rolls(n) for n in (3, 4))
    assert short.refusal(0, Move("plum", "d9")) == "blocked"
    long.do(0, Move("plum", "d9"))
    assert long.truth.last_move.path == ("d7", "e7", "e8", "e9", "d9")


def test_a_pawn_cannot_loop_back_to_where_it_stood():
    assert Mystery().place(plum="d2").rolls(4).refusal(0, Move("plum", "d2")) == "same_space"


def test_a_vacated_start_space_is_an_ordinary_black_footprint():
    game = Mystery().place(plum="f5", green="b3").rolls(2)
    game.do(0, Move("green", "a3"))
    assert (game.truth.pawns["green"], game.truth.look) == ("a3", None)


def test_a_boxed_in_pawn_cannot_be_chosen():
    game = Mystery().place(green="a2", white="b3").rolls(4)
    assert set(game.stops()) == set(SUSPECTS) - {"plum"}
    assert game.refusal(0, Move("plum", "c3")) == "blocked"


def test_nobody_owns_a_pawn():
    game = Mystery().rolls(2)
    game.do(0, Move("plum", "b3"))
    game.do(0, EndTurn())
    game.rolls(2).do(1, Move("plum", "a3"))
    assert game.truth.last_move == Walk(2, 1, "plum", ("b3", "a3"))


@pytest.mark.parametrize("move", [Move("desk", "b3"), Move("plum", "b1"), Move("plum", "attic")])
def test_only_pawns_move_and_only_onto_footprints(move):
    assert Mystery().rolls(4).refusal(0, move) == "bad_choice"


def every_walk(walk, steps):
    """Yields every walk of up to so many more steps, even those that double back or cross pawns."""
    if steps:
        for space in LINKS[walk[-1]]:
            yield [*walk, space]
            yield from every_walk([*walk, space], steps - 1)


def crowd(rng):
    """Six spaces, often close enough together to get in each other's way."""
    near = sorted({walk[-1] for walk in every_walk([rng.choice(list(LINKS))], 5)})
    return rng.sample(near if rng.random() < 0.7 else list(LINKS), 6)


def test_legal_moves_agree_with_trying_every_walk():
    rng, boxed_in = Random(0), 0
    for _ in range(150):
        pawns, roll = dict(zip(SUSPECTS, crowd(rng), strict=True)), rng.choice([2, 3, 4])
        game = Mystery().place(**pawns).rolls(roll)
        legal = {}
        for pawn, start in pawns.items():
            others = set(pawns.values()) - {start}
            for walk in every_walk([start], roll):
                if others.isdisjoint(walk) and walk[-1] != start:
                    legal.setdefault(pawn, {}).setdefault(walk[-1], []).append(walk)
        assert legal
        assert game.stops() == {pawn: set(stops) for pawn, stops in legal.items()}
        boxed_in += 6 - len(legal)

        pawn = rng.choice(SUSPECTS)
        for space in LINKS:
            if walks := legal.get(pawn, {}).get(space):
                path = game.consider(0, Move(pawn, space))[0].path
                assert list(path) in walks
                assert len(path) == min(map(len, walks))
            else:
                assert game.refusal(0, Move(pawn, space)) in ("blocked", "too_far", "same_space")
    assert boxed_in
