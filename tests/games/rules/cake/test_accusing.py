import pytest
from msgspec.structs import replace

from games.rules.cake.commands import Move, Roll
from games.rules.cake.events import Glimpse
from games.rules.cake.pieces import Solution
from games.rules.cake.view import Accusation
from games.rules.contract import Result
from games.rules.table.commands import Leave
from games.rules.table.happenings import tell
from games.rules.table.roles import PUBLIC, role_at
from games.rules.table.view import channels
from tests.games.rules.cake.mystery import BASES, RIGHT, WRONG, Mystery

MOMENTS = {
    "before the roll": lambda game: None,
    "after a colour": lambda game: game.rolls("white"),
    "after a number": lambda game: game.rolls(3),
    "after a look": lambda game: game.looks("desk"),
    "on a black footprint": lambda game: game.rolls(2).do(0, Move("plum", "b3")),
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_right_accusation_wins_at_any_moment_of_your_own_turn(moment):
    game = Mystery()
    MOMENTS[moment](game)
    assert game.refusal(1, RIGHT) == "not_your_turn"
    game.do(0, RIGHT)
    assert (game.view().status, game.view().result) == ("finished", Result((0,), "solved"))


@pytest.mark.parametrize("slip", [{"suspect": "desk"}, {"time": "water"}, {"drink": "blank"}])
def test_an_accusation_names_a_suspect_a_time_and_a_drink(slip):
    assert Mystery().refusal(0, replace(RIGHT, **slip)) == "bad_choice"


@pytest.mark.parametrize("slip", [{"suspect": "plum"}, {"time": "one_oclock"}, {"drink": "cola"}])
def test_any_wrong_part_puts_the_accuser_out(slip):
    game = Mystery()
    game.do(0, replace(RIGHT, **slip))
    view = game.view()
    assert (view.status, view.play.out, view.play.turn) == ("playing", (0,), 1)


def test_all_hear_a_wrong_accusation_and_the_accuser_alone_sees_three_bases():
    game = Mystery()
    accused = game.do(0, WRONG)[0]
    heard = Accusation(0, "plum", "five_oclock", "cola", right=False, glimpse=None)
    own = replace(heard, glimpse=Glimpse("five_oclock", "water", "three_oclock"))
    for seat, expected in ((0, own), (1, heard), (None, heard)):
        play, role = game.view(seat).play, PUBLIC if seat is None else role_at(game.table, seat)
        assert play.accusations == [expected]
        assert tell(game.table, accused, role).accusation == expected
        assert (play.solution, play.bases, play.seen) == (None, None, {})


def test_whoever_is_out_takes_no_more_turns():
    game = Mystery(4).takes_a_turn()
    game.do(1, WRONG)
    assert [game.takes_a_turn().turn for _ in range(5)] == [3, 0, 2, 3, 0]
    assert game.refusal(1, Roll()) == game.refusal(1, RIGHT) == "out"


def test_whoever_is_out_reads_the_chat_but_cannot_write_until_the_end():
    game = Mystery()
    game.do(0, WRONG)
    out, playing = (channels(game.table, role_at(game.table, seat)) for seat in (0, 1))
    assert (out.reads, out.writes, out.reacts) == (("table",), (), False)
    assert playing.writes == ("table",)
    game.do(1, RIGHT)
    assert channels(game.table, role_at(game.table, 0)).writes == ("table",)


def test_the_others_play_on_and_can_still_solve_it():
    game = Mystery()
    game.do(0, WRONG)
    game.takes_a_turn().do(2, RIGHT)
    assert game.view().result == Result((2,), "solved")


def test_the_last_player_left_wins_at_once():
    game = Mystery().takes_a_turn()
    game.do(1, WRONG)
    game.do(2, WRONG)
    assert game.view().result == Result((0,), "last_standing")


@pytest.mark.parametrize(
    "ending", [[(0, RIGHT)], [(0, WRONG)], [(0, Leave()), (1, Leave())]], ids=str
)
def test_every_base_is_shown_however_the_game_ends(ending):
    game = Mystery(2)
    for who, command in ending:
        game.do(who, command)
    for seat in (0, 1, None):
        play = game.view(seat).play
        assert (play.bases, play.solution) == (BASES, Solution("mustard", "five_oclock", "water"))
