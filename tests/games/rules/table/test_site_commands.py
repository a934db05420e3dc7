"""Unseating and replacing players, and passing over those who may not host."""

import pytest

from games.rules.refusal import Refusal
from games.rules.table import commands as c
from games.rules.table.command_specs import Context
from games.rules.table.decide import decide
from games.rules.table.events import HostChanged
from games.rules.table.roles import CLOCK, SITE
from tests.games.rules.table.tables import bots, cake, last_told, offered_to, players, solve
from tests.games.rules.table.test_rematch import rematch
from tests.support.sitting import player


def unseat(number):
    return c.Unseat(player(number), "muted")


def replace(old, new):
    return c.ReplacePlayer(player(old), player(new))


def test_an_unseated_player_loses_their_seats_and_the_hosts_role_but_may_come_back():
    sitting = cake()
    sitting.do(0, c.AddLocalSeat("Kit"))
    sitting.start().do(SITE, unseat(0))
    assert (bots(sitting), sitting.table.host) == ([0, 3], player(1))
    assert [told.reason for told in last_told(sitting, "stand_in_seated")] == ["muted"] * 2
    assert set(offered_to(sitting, 0)) == {"join"}
    assert sitting.refusal(SITE, unseat(0)) == "not_seated"
    sitting.do(0, c.Join())
    assert bots(sitting) == []


def test_before_the_start_unseating_frees_the_seat_and_bars_nobody():
    sitting = cake()
    sitting.do(SITE, unseat(1))
    assert sitting.refusal(SITE, unseat(9)) == "not_seated"
    sitting.do(1, c.Join())
    assert players(sitting) == [0, 2, 1]


def test_unseating_the_last_person_abandons_the_table():
    sitting = cake(1, sit=False)
    sitting.do(SITE, unseat(0))
    assert sitting.table.status == "abandoned"
    assert sitting.refusal(SITE, unseat(0)) == "game_over"


def test_a_rematch_leaves_out_whoever_was_unseated_and_did_not_come_back():
    sitting = cake(4).start()
    for number in (1, 2):
        sitting.do(SITE, unseat(number))
    sitting.do(2, c.Join())
    assert players(rematch(solve(sitting))) == [0, 2, 3]


def test_a_replacement_takes_every_seat_and_the_hosts_role_with_the_device_in_the_same_hand():
    sitting = cake(2, timer_seconds=60)
    sitting.do(0, c.AddLocalSeat("Kit"))
    before = sitting.start(first=2).view()
    sitting.wait(5)
    assert len(sitting.do(SITE, replace(0, 7))) == 1
    after = sitting.view()
    assert (players(sitting), bots(sitting), after.host) == ([7, 1, 7], [], player(7))
    assert [seat.name.value or seat.name.author for seat in after.seats[::2]] == [player(7), "Kit"]
    assert (after.window, after.deadline) == (before.window, before.deadline)
    assert ("roll" in offered_to(sitting, 7), offered_to(sitting, 0)) == (True, {})
    assert [told.seat for told in last_told(sitting, "player_replaced")] == [0]


def test_a_host_without_a_seat_and_a_player_who_is_away_can_be_replaced():
    sitting = cake(4, sit=False)
    sitting.do(SITE, replace(0, 7))
    assert [told.seat for told in last_told(sitting, "player_replaced")] == [None]
    sitting.do(7, c.Start())
    sitting.do(1, c.Leave())
    sitting.do(SITE, replace(1, 8))
    assert (bots(sitting), set(offered_to(sitting, 8))) == ([0], {"join"})


def test_what_cannot_be_replaced():
    sitting = cake(4).start()
    sitting.do(0, c.Kick(3))
    refusals = {(1, 2): "already_seated", (1, 1): "already_seated", (8, 9): "not_seated"}
    for pair, code in (refusals | {(1, 3): "barred", (3, 9): "barred"}).items():
        assert sitting.refusal(SITE, replace(*pair)) == code
    assert solve(sitting).refusal(SITE, replace(1, 9)) == "game_over"


def new_hosts(sitting, actor, command, *unwelcome):
    context = Context(actor, sitting.now, str, unwelcome=frozenset(map(player, unwelcome)))
    return [e.host for e in decide(sitting.table, command, context) if type(e) is HostChanged]


@pytest.mark.parametrize(
    ("actor", "command"),
    [
        (player(0), c.Leave()),
        (SITE, unseat(0)),
        (SITE, c.Remove(player(0), "removed")),
        (CLOCK, c.Expire((0,))),
    ],
)
def test_whoever_is_unwelcome_becomes_host_only_if_nobody_else_can(actor, command):
    sitting = cake(visibility="public").start()
    while sitting.table.decision.waiting != (0,) or not sitting.table.sitters[0].absences:
        sitting.run_out_the_clock(absent=(0,))
    sitting.now = sitting.table.deadline
    assert new_hosts(sitting, actor, command) == [player(1)]
    assert new_hosts(sitting, actor, command, 1) == [player(2)]
    assert new_hosts(sitting, actor, command, 1, 2) == [player(1)]


def test_an_absent_host_is_not_replaced_by_someone_unwelcome():
    sitting, command = cake(), c.ReplaceHost(player(0), frozenset({player(1), player(2)}))
    assert new_hosts(sitting, SITE, command, 1) == [player(2)]
    with pytest.raises(Refusal):
        new_hosts(sitting, SITE, command, 1, 2)
