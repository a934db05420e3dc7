from random import Random

import pytest
from msgspec.structs import replace

from games.bots.cake import choices
from games.bots.cake.bot import think
from games.bots.cake.distances import steps_to_a_look
from games.bots.contract import Box, Intent
from games.bots.simulation import play
from games.rules.cake.board import STANDARD, mansion
from games.rules.cake.commands import Accuse, EndTurn, Look, Move, Roll
from games.rules.cake.game import CAKE
from games.rules.cake.pieces import SUSPECTS, TOKENS
from games.rules.cake.walking import moves
from tests.games.rules.cake.mystery import RIGHT, Mystery

BOARD = mansion(STANDARD)


def all_but(*tokens):
    return [token for token in TOKENS if token not in tokens]


def intent(game, level, seed=0):
    view = game.view(game.turn)
    seats = [replace(seat, level=level) for seat in view.seats]
    return think(replace(view, seats=seats), Box(), Random(seed))


def commands(game, level):
    """Returns the different commands that the bot chooses over 20 random seeds."""
    return {intent(game, level, seed).command for seed in range(20)}


def test_a_bot_does_nothing_when_it_is_not_its_turn():
    assert think(Mystery().view(1), Box(), Random(0)) is None


def test_sharp_names_the_culprit_without_seeing_the_crumbs():
    game = Mystery().has_seen(0, *all_but("mustard", "desk", "chair"))
    assert commands(game, "sharp") == {RIGHT}


def test_sharp_learns_from_a_wrong_accusation():
    game = Mystery().has_seen(1, *all_but("planter", "desk"))
    game.do(0, replace(RIGHT, drink="cola"))
    assert commands(game, "sharp") == {RIGHT}


def test_sharp_spends_a_free_look_on_what_is_hardest_to_reach():
    game = Mystery().has_seen(0, *all_but("desk", "pool_table")).rolls("yellow")
    assert commands(game, "sharp") == {Look("pool_table")}


def test_sharp_walks_to_the_look_that_it_needs():
    game = Mystery().has_seen(0, *all_but("pool_table")).rolls(3)
    assert commands(game, "sharp") == {Move("plum", "b5")}


def test_sharp_heads_for_a_look_that_is_out_of_reach():
    game = Mystery().has_seen(0, *all_but("pool_table")).rolls(2)
    for move in commands(game, "sharp"):
        assert steps_to_a_look(BOARD, {**game.truth.pawns, move.pawn: move.to}, {"pool_table"}) == 1


def test_sharp_takes_its_look_with_the_pawn_that_the_next_player_needs():
    game = (
        Mystery()
        .place(plum="a2", green="d2", scarlet="e7")
        .has_seen(0, *all_but("desk", "planter"))
    )
    game.has_seen(1, *all_but("piano")).rolls(2)
    assert commands(game, "sharp") == {Move("green", "b2")}


def test_steps_to_a_look_is_the_least_roll_that_gives_one():
    rng = Random(0)
    for _ in range(100):
        pawns = dict(zip(SUSPECTS, rng.sample(list(BOARD.spaces), 6), strict=True))
        wanted = set(rng.sample(TOKENS, 2))
        lengths = [
            len(path) - 1
            for pawn, stops in moves(BOARD, pawns, 40).items()
            for stop, path in stops.items()
            if BOARD.look_from(stop, pawn) in wanted
        ]
        assert steps_to_a_look(BOARD, pawns, wanted) == min(lengths, default=len(BOARD.spaces))


def down_to_two_drinks():
    return Mystery(2).has_seen(0, *all_but("planter", "desk")).looks("piano")


def test_sharp_gambles_when_a_rival_is_one_look_away():
    game = down_to_two_drinks().has_seen(1, *all_but("piano"))
    assert commands(game, "sharp") == {RIGHT, replace(RIGHT, drink="cola")}


def test_sharp_does_not_gamble_when_no_rival_is_close():
    game = down_to_two_drinks().has_seen(1, *all_but("piano", "pool_table"))
    assert commands(game, "sharp") == {EndTurn()}


def test_sharp_takes_its_roll_before_gambling_and_never_guesses_wildly():
    game = Mystery(2).has_seen(0, *all_but("planter", "desk")).has_seen(1, *all_but("piano"))
    assert commands(game, "sharp") == {Roll()}
    game = Mystery(2).has_seen(1, *all_but("piano")).looks("piano")
    assert commands(game, "sharp") == {EndTurn()}


def test_gentle_needs_its_sheet_to_spell_the_answer_out():
    assert commands(Mystery().has_seen(0, *all_but("mustard")), "gentle") == {Roll()}


def test_gentle_waits_a_round_before_accusing():
    game = Mystery(2).has_seen(0, *all_but("piano")).looks("piano")
    assert commands(game, "gentle") == {EndTurn()}
    game.do(0, EndTurn())
    assert commands(game.takes_a_turn(), "gentle") == {RIGHT}


def test_whoever_just_takes_new_looks_usually_beats_gentle():
    def child(view, box, rng):
        offered = [*choices.looks(view.actions), *choices.moves(view.actions)]
        new = [c for c in offered if choices.token_lifted(BOARD, c) not in (None, *view.play.seen)]
        return Intent(rng.choice(new), 1) if new else think(view, box, rng)

    seats = [(child, "gentle"), (think, "gentle")]
    endings = [list(play(CAKE, seats, seed=str(n), first=n % 2))[-1].table for n in range(40)]
    assert {table.result.reason for table in endings} == {"solved"}
    assert sum(table.result.winners == (0,) for table in endings) >= 30


@pytest.mark.parametrize("level", ["gentle", "sharp"])
def test_a_pause_says_nothing_of_what_the_bot_knows(level):
    ignorant, sure = Mystery(), Mystery().has_seen(0, *TOKENS)
    assert isinstance(intent(sure, level).command, Accuse)
    assert intent(ignorant, level).pause == intent(sure, level).pause
    pawns = ("mustard", "scarlet", "green")
    assert len({intent(Mystery().looks(pawn), level).pause for pawn in pawns}) == 1


def test_a_bot_waits_for_its_pawn_to_finish_walking():
    short, long = Mystery().rolls(4), Mystery().rolls(4)
    short.do(0, Move("plum", "b3"))
    long.do(0, Move("plum", "e3"))
    assert 1 < intent(short, "sharp").pause < intent(long, "sharp").pause < 4
