import pytest

from games.rules.table import commands as c
from games.rules.table.roles import SITE
from tests.games.rules.table.tables import bots, cake, last_told, offered_to, players, seen_by, solo
from tests.support.sitting import player


@pytest.mark.parametrize(
    "command",
    [c.Start(), c.Lock(), c.Unlock(), c.Kick(2), c.MakeHost(1), c.SetOptions({}), c.AddBot()],
)
@pytest.mark.parametrize("who", [1, 9])
def test_setting_up_is_for_the_host_alone(who, command):
    assert cake().refusal(who, command) == "not_host"


@pytest.mark.parametrize(
    "command", [c.Kick(2), c.CallStandIn(2), c.MakeHost(1), c.Pause(), c.Resume()]
)
def test_so_is_keeping_order_in_play(command):
    assert cake().start().refusal(1, command) == "not_host"


def test_a_locked_table_seats_nobody_until_it_is_unlocked():
    sitting = cake()
    sitting.do(0, c.Lock())
    assert sitting.view().locked
    assert sitting.refusal(9, c.Join()) == "table_locked"
    assert sitting.refusal(1, c.AddLocalSeat("Kit")) == "table_locked"
    assert sitting.refusal(0, c.Lock()) == "not_now"
    sitting.do(0, c.Unlock())
    sitting.do(9, c.Join())
    assert players(sitting) == [0, 1, 2, 9]


def test_a_lock_does_not_bind_the_host():
    sitting = cake(1, sit=False)
    sitting.do(0, c.Lock())
    for command in (c.Join(), c.AddLocalSeat("Kit"), c.AddBot()):
        sitting.do(0, command)
    assert players(sitting) == [0, 0, None]


def test_a_kick_before_the_start_frees_the_seat_for_anyone_else():
    sitting = cake(visibility="public")
    assert sitting.refusal(0, c.Kick(0)) == "bad_choice"
    sitting.do(0, c.Kick(1))
    assert players(sitting) == [0, 2]
    assert sitting.refusal(1, c.Join()) == "barred"


def test_a_kick_in_play_seats_a_stand_in_and_takes_the_seats_secrets_away():
    sitting = solo().start(first=1)
    assert seen_by(sitting, 1).play.card
    sitting.do(0, c.Kick(1))
    assert last_told(sitting, "stand_in_seated")[0].reason == "kicked"
    kicked = seen_by(sitting, 1)
    assert (kicked.you, kicked.actions, kicked.chat.writes) == (None, [], ())
    assert kicked.play == sitting.view().play
    assert sitting.refusal(1, c.Join()) == "barred"


@pytest.mark.parametrize("command", [c.Kick(1), c.CallStandIn(1), c.Pause()])
def test_among_strangers_the_host_cannot_meddle_once_play_begins(command):
    assert cake(visibility="public").start().refusal(0, command) == "private_only"


def test_a_stand_in_that_the_host_calls_gives_the_seat_back():
    sitting = cake().start()
    sitting.do(0, c.CallStandIn(2))
    assert bots(sitting) == [2]
    assert offered_to(sitting, 0)["call_stand_in"] == {"seat": [1]}
    sitting.do(2, c.Join())
    assert bots(sitting) == []


def test_the_host_can_hand_over_to_a_person_who_is_playing():
    sitting = cake()
    sitting.do(0, c.AddBot())
    sitting.start().do(1, c.Leave())
    assert offered_to(sitting, 0)["make_host"] == {"seat": [2]}
    sitting.do(0, c.MakeHost(2))
    assert sitting.view().host == player(2)
    assert sitting.refusal(0, c.Pause()) == "not_host"


@pytest.mark.parametrize("under_way", [False, True])
def test_when_the_host_goes_the_next_human_seat_is_host(under_way):
    sitting = cake(2)
    sitting.do(0, c.AddBot())
    sitting.do(2, c.Join())
    sitting.do(0, c.MakeHost(1))
    if under_way:
        sitting.do(1, c.Start())
    sitting.do(1, c.Leave())
    assert sitting.view().host == player(2)
    assert last_told(sitting, "host_changed")[0].seat == seen_by(sitting, 2).you
    sitting.do(1, c.Join())
    assert sitting.view().host == player(2)


def test_a_host_without_a_seat_can_run_a_table_and_leave_it():
    sitting = cake(3, sit=False).start()
    assert (players(sitting), seen_by(sitting, 0).you) == ([1, 2], None)
    assert seen_by(sitting, 0).play == sitting.view().play
    sitting.do(0, c.Leave())
    assert (sitting.view().host, bots(sitting)) == (player(1), [])


def test_an_absent_host_is_replaced_by_the_next_who_is_here_and_keeps_their_seat():
    sitting = cake(4)
    nobody = c.ReplaceHost(player(0), frozenset({player(9)}))
    assert sitting.refusal(SITE, nobody) == "not_now"
    replace = c.ReplaceHost(player(0), frozenset({player(3), player(2)}))
    sitting.do(SITE, replace)
    assert (sitting.view().host, players(sitting)) == (player(2), [0, 1, 2, 3])
    assert sitting.refusal(SITE, replace) == "not_now"
