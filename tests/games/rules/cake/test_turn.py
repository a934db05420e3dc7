"""Rolling, looking, the sheet and passing the die."""

import pytest

from games.rules.cake.commands import EndTurn, Look, Move, Roll
from games.rules.cake.pieces import FURNITURE, SUSPECTS
from games.rules.cake.sheet import Sheet
from games.rules.cake.view import CakeHappening, LiftedToken
from games.rules.table.happenings import tell
from games.rules.table.roles import PUBLIC, role_at
from tests.games.rules.cake.mystery import BASES, Mystery


def test_a_turn_has_one_roll_which_everyone_sees():
    game = Mystery()
    (rolled,) = game.do(0, Roll())
    assert game.view().play.roll == rolled.face
    assert game.refusal(0, Roll()) == "not_now"


@pytest.mark.parametrize("command", [Look("desk"), Move("plum", "b3"), EndTurn()])
def test_the_roll_comes_first(command):
    assert Mystery().refusal(0, command) == "not_now"


def test_nobody_plays_out_of_turn():
    game = Mystery()
    assert game.refusal(1, Roll()) == "not_your_turn"
    assert game.rolls("yellow").refusal(1, Look("desk")) == "not_your_turn"


@pytest.mark.parametrize(
    ("face", "allowed", "other"), [("yellow", FURNITURE, "plum"), ("white", SUSPECTS, "desk")]
)
def test_a_colour_gives_one_look_under_any_token_of_that_colour(face, allowed, other):
    game = Mystery().rolls(face)
    assert game.view(0).actions[0].options == {"token": allowed}
    assert game.refusal(0, Look(other)) == "wrong_colour"
    assert game.refusal(0, Look("teapot")) == "bad_choice"
    assert game.refusal(0, Move("plum", "b3")) == "not_now"
    game.do(0, Look(allowed[2]))
    assert game.view(0).play.seen == {allowed[2]: BASES[allowed[2]]}
    assert game.refusal(0, Look(allowed[3])) == "not_now"


def test_a_number_gives_no_free_look():
    assert Mystery().rolls(3).refusal(0, Look("desk")) == "not_now"


@pytest.mark.parametrize("face", ["yellow", "white", 2])
def test_a_roll_has_to_be_used_before_the_turn_ends(face):
    assert Mystery().rolls(face).refusal(0, EndTurn()) == "not_now"


def test_all_see_which_token_is_lifted_and_the_looker_alone_sees_its_base():
    game = Mystery().looks("piano")
    (looked,) = game.steps[-1]
    assert game.view(0).play.look == LiftedToken("piano", "lemonade")
    assert tell(game.table, looked, role_at(game.table, 0)).base == "lemonade"
    for seat, role in ((1, role_at(game.table, 1)), (None, PUBLIC)):
        play = game.view(seat).play
        assert (play.look, play.seen) == (LiftedToken("piano", None), {})
        assert play.looked == [["piano"], [], []]
        assert tell(game.table, looked, role) == CakeHappening("looked", 0, token="piano")


def test_crumbs_a_clue_and_a_blank_take_the_same_steps():
    games = [Mystery().looks(pawn) for pawn in ("mustard", "green", "scarlet")]
    assert len({(game.table.version, game.truth.phase, *game.offered(0)) for game in games}) == 1


def test_the_base_stays_up_until_the_turn_is_ended():
    game = Mystery().looks("piano")
    assert game.offered(0) == ["end_turn", "accuse"]
    game.do(0, EndTurn())
    play = game.view(0).play
    assert (play.turn, play.phase, play.roll, play.look) == (1, "roll", None, None)


def test_turns_go_round_in_seat_order():
    game = Mystery()
    assert [game.takes_a_turn().turn for _ in range(5)] == [1, 2, 0, 1, 2]
    assert game.truth.turn_number == 6


def test_looking_twice_is_allowed_and_adds_nothing():
    game = Mystery(2).takes_a_turn("piano").takes_a_turn().looks("piano")
    play = game.view(0).play
    assert (play.look.base, play.looked[0]) == ("lemonade", ["piano"])
    assert play.sheet.crossed_off == ["piano", "lemonade"]


@pytest.mark.parametrize(
    ("token", "sheet"),
    [
        ("piano", Sheet(["piano", "lemonade"], None)),
        ("desk", Sheet(["desk"], None)),
        ("green", Sheet(["green", "one_oclock"], None)),
        ("scarlet", Sheet(["scarlet"], None)),
        ("mustard", Sheet([], "mustard")),
    ],
)
def test_a_look_marks_the_lookers_sheet_and_no_other(token, sheet):
    game = Mystery().looks(token)
    assert game.view(0).play.sheet == sheet
    assert game.view(1).play.sheet == Sheet([], None)
    assert game.view().play.sheet is None


def test_the_sheet_does_not_name_the_last_suspect_left():
    sheet = Mystery().has_seen(0, *SUSPECTS[1:]).view(0).play.sheet
    assert set(SUSPECTS).difference(sheet.crossed_off) == {"mustard"}
    assert sheet.culprit is None


def test_one_window_and_one_clock_last_the_whole_turn():
    game = Mystery(timer_seconds=30)
    window = game.view().window
    game.wait(10)
    game.looks("desk")
    assert (game.view().window, game.seconds_left) == (window, 20)
    game.do(0, EndTurn(), window)
    assert game.seconds_left == 30
    assert game.refusal(1, Roll(), window) == "stale_window"


@pytest.mark.parametrize("face", [None, "yellow", "white", 3])
def test_a_time_out_loses_the_rest_of_the_turn(face):
    game = Mystery(timer_seconds=30)
    if face:
        game.rolls(face)
    pawns = game.truth.pawns
    game.run_out_the_clock()
    play = game.view(0).play
    assert (play.turn, play.phase, play.seen, play.pawns, play.out) == (1, "roll", {}, pawns, ())


def test_a_look_made_before_a_time_out_is_kept():
    game = Mystery(timer_seconds=30).looks("piano")
    game.run_out_the_clock()
    play = game.view(0).play
    assert (play.turn, play.look, play.seen) == (1, None, {"piano": "lemonade"})
