import pytest

from games.rules.table import commands as c
from tests.games.rules.table.tables import cake
from tests.support.sitting import player


def table_of_four():
    """Ada, Bob, Kit on Bob's device, and the bot Biscuit."""
    sitting = cake(2)
    sitting.names = {player(0): "Ada", player(1): "Bob"}
    sitting.do(1, c.AddLocalSeat("Kit"))
    sitting.do(0, c.AddBot())
    return sitting


@pytest.mark.parametrize("name", ["Kit", " kIT ", "\uff2bit", "Ada", "bob", "Biscuit"])
def test_a_local_player_cannot_have_the_name_of_anyone_at_the_table(name):
    assert table_of_four().refusal(0, c.AddLocalSeat(name)) == "name_taken"


def test_a_name_with_an_initial_is_another_name():
    assert table_of_four().do(0, c.AddLocalSeat("Kit B"))


@pytest.mark.parametrize(("name", "seat"), [("kit", 2), ("Biscuit", 3)])
def test_a_player_can_sit_down_only_once_their_namesake_has_gone(name, seat):
    sitting = table_of_four()
    sitting.names[player(9)] = name
    assert sitting.refusal(9, c.Join()) == "name_taken"
    sitting.do(0, c.RemoveSeat(seat))
    assert sitting.do(9, c.Join())


def test_a_local_player_can_move_to_their_own_phone_but_not_to_another_seat():
    sitting = table_of_four().start()
    sitting.names[player(9)] = "Kit"
    sitting.do(1, c.Leave())
    assert sitting.refusal(9, c.TakeOver(1, 1)) == "name_taken"
    assert sitting.do(9, c.TakeOver(2, 1))


def test_a_bot_takes_a_name_that_nobody_has():
    sitting = cake(1)
    sitting.names = {player(0): "Biscuit"}
    sitting.do(0, c.AddLocalSeat("muffin"))
    sitting.do(0, c.AddBot())
    assert sitting.view().seats[-1].name.value == "Crumpet"


def test_a_player_can_sit_beside_another_player_of_their_name():
    sitting = table_of_four()
    sitting.names[player(9)] = "Ada"
    assert sitting.do(9, c.Join())
