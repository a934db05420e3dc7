import pytest

from games.rules.cake.commands import Roll
from games.rules.contract import Result
from games.rules.table import commands as c
from games.rules.table.roles import SITE, bot_actor
from games.rules.text import Text
from tests.games.rules.table.tables import (
    bots,
    cake,
    last_told,
    offered_to,
    players,
    seen_by,
    solo,
    solve,
)
from tests.support.sitting import player


def test_seats_are_numbered_in_the_order_of_joining():
    sitting = cake(1)
    sitting.do(7, c.Join())
    sitting.do(0, c.AddBot())
    sitting.do(4, c.Join())
    assert players(sitting) == [0, 7, None, 4]
    assert [seen_by(sitting, number).you for number in (0, 7, 4, 9)] == [0, 1, 3, None]
    assert last_told(sitting, "seat_taken")[0].seat == 3


def test_later_seats_move_up_when_someone_leaves_before_the_start():
    sitting = cake(4)
    sitting.do(1, c.Leave())
    assert players(sitting) == [0, 2, 3]
    assert (seen_by(sitting, 1).you, seen_by(sitting, 3).you) == (None, 2)
    sitting.do(1, c.Join())
    assert players(sitting) == [0, 2, 3, 1]


def test_nobody_sits_twice_or_late_or_leaves_without_a_seat():
    sitting = cake()
    assert sitting.refusal(1, c.Join()) == "already_seated"
    assert sitting.refusal(9, c.Leave()) == "not_seated"
    assert sitting.start().refusal(9, c.Join()) == "already_started"
    assert solve(sitting).refusal(1, c.Leave()) == "game_over"


@pytest.mark.parametrize(
    ("who", "command"), [(9, c.Join()), (0, c.AddBot()), (1, c.AddLocalSeat("Kit"))]
)
@pytest.mark.parametrize(("table", "most"), [(cake, 6), (solo, 8)])
def test_the_last_seat_can_be_taken_and_no_more(table, most, who, command):
    assert table(most - 1).consider(who, command)
    assert table(most).refusal(who, command) == "table_full"


def test_only_the_host_adds_bots_and_each_has_a_name_of_its_own():
    sitting = cake(2)
    assert sitting.refusal(1, c.AddBot()) == "not_host"
    sitting.do(0, c.AddBot())
    sitting.do(0, c.AddBot("sharp"))
    sitting.do(0, c.RemoveSeat(2))
    sitting.do(0, c.AddBot())
    seats = sitting.view().seats[2:]
    assert [seat.level for seat in seats] == ["sharp", "gentle"]
    assert seats[0].name != seats[1].name


def test_a_local_seat_is_named_by_its_owner_at_a_private_table():
    sitting = cake(2)
    sitting.do(1, c.AddLocalSeat("  Kit "))
    seat = sitting.view().seats[2]
    assert (seat.player, seat.name, seat.local) == (player(1), Text("Kit", player(1)), True)
    assert sitting.consider(1, c.AddLocalSeat("k" * 24))
    assert sitting.refusal(1, c.AddLocalSeat("k" * 25)) == "too_long"
    assert sitting.refusal(9, c.AddLocalSeat("Kit")) == "not_seated"
    assert cake(visibility="public").refusal(0, c.AddLocalSeat("Kit")) == "private_only"


def test_a_local_seat_is_removed_by_its_owner_or_the_host_and_a_person_by_neither():
    sitting = cake(3)
    sitting.do(1, c.AddLocalSeat("Kit"))
    sitting.do(0, c.AddBot())
    assert offered_to(sitting, 0)["remove_seat"] == {"seat": [3, 4]}
    assert offered_to(sitting, 1)["remove_seat"] == {"seat": [3]}
    assert sitting.refusal(2, c.RemoveSeat(3)) == "not_host"
    assert sitting.refusal(0, c.RemoveSeat(1)) == "bad_choice"
    sitting.do(1, c.RemoveSeat(3))
    assert players(sitting) == [0, 1, 2, None]


def test_local_seats_come_and_go_with_their_owner():
    sitting = cake(2)
    sitting.do(1, c.AddLocalSeat("Kit"))
    sitting.do(2, c.Join())
    sitting.do(2, c.AddLocalSeat("Lou"))
    sitting.do(1, c.Leave())
    assert players(sitting) == [0, 2, 2]
    sitting.start().do(2, c.Leave())
    assert bots(sitting) == [1, 2]
    sitting.do(2, c.Join())
    assert bots(sitting) == []


def test_on_a_shared_device_you_are_the_seat_that_has_or_last_had_the_move():
    sitting = cake(1, timer_seconds=60)
    sitting.do(0, c.AddLocalSeat("Kit"))
    sitting.do(1, c.Join())
    sitting.start()
    yous = []
    for _ in range(4):
        yous.append(seen_by(sitting, 0).you)
        sitting.run_out_the_clock()
    assert yous == [0, 1, 1, 0]
    assert sitting.do(0, Roll())[0].seat == 1


def test_a_marked_bot_stands_in_for_whoever_leaves_and_knows_what_that_seat_knew():
    sitting = solo().start(first=1)
    before = sitting.view(1).play
    sitting.do(1, c.Leave())
    seat = sitting.view().seats[1]
    assert (seat.player, seat.bot) == (player(1), True)
    assert last_told(sitting, "stand_in_seated")[0].reason == "left"
    assert sitting.view(1).play == before


def test_a_seat_is_played_by_its_stand_in_or_its_player_and_never_by_both():
    sitting = cake().start(first=1)
    assert sitting.refusal(bot_actor(1), Roll()) == "not_seated"
    sitting.do(1, c.Leave())
    assert list(offered_to(sitting, 1)) == ["join"]
    assert sitting.refusal(1, Roll()) == "not_seated"
    assert sitting.consider(bot_actor(1), Roll())
    sitting.do(1, c.Join())
    assert sitting.refusal(bot_actor(1), Roll()) == "not_seated"
    assert sitting.consider(1, Roll())


@pytest.mark.parametrize("command", [c.Join(), c.Leave(), c.StartClock(), c.Pause()])
def test_a_bot_has_no_say_in_the_tables_own_business(command):
    sitting = cake().start()
    sitting.do(1, c.Leave())
    assert sitting.refusal(bot_actor(1), command)


def test_a_seat_that_a_bot_finishes_stays_the_bots():
    sitting = cake().start(first=1)
    sitting.do(1, c.Leave())
    assert solve(sitting).view().result.winners == (1,)
    assert sitting.refusal(1, c.Join()) == "game_over"
    assert bots(sitting) == [1]


def test_a_link_hands_a_stand_ins_seat_to_a_latecomer_once():
    sitting = cake().start(first=1)
    sitting.do(0, c.CallStandIn(1))
    link = c.TakeOver(1, sitting.table.sitters[1].turnovers)
    assert sitting.refusal(2, link) == "already_seated"
    sitting.do(8, link)
    assert (players(sitting), bots(sitting)) == ([0, 8, 2], [])
    assert sitting.consider(8, Roll())
    assert seen_by(sitting, 1).you is None
    sitting.do(8, c.Leave())
    assert sitting.refusal(9, link) == "link_used"


def test_a_link_is_void_once_the_player_has_come_back():
    sitting = cake().start()
    sitting.do(1, c.Leave())
    link = c.TakeOver(1, sitting.table.sitters[1].turnovers)
    sitting.do(1, c.Join())
    assert sitting.refusal(8, link) == "link_used"


@pytest.mark.parametrize("reason", ["banned", "erased"])
def test_someone_the_site_removes_goes_the_same_way_and_cannot_return(reason):
    sitting = cake().start()
    sitting.do(SITE, c.Remove(player(1), reason))
    assert last_told(sitting, "stand_in_seated")[0].reason == reason
    assert sitting.refusal(1, c.Join()) == "barred"
    assert sitting.refusal(1, c.TakeOver(1, sitting.table.sitters[1].turnovers)) == "barred"


@pytest.mark.parametrize("under_way", [False, True])
def test_with_nobody_left_the_table_is_abandoned(under_way):
    sitting = cake(2)
    sitting.do(0, c.AddBot())
    if under_way:
        sitting.start()
    sitting.do(0, c.Leave())
    assert not sitting.table.ended
    sitting.do(1, c.Leave())
    assert (sitting.view().status, sitting.view().result) == (
        "abandoned",
        Result((), "nobody_left"),
    )
