"""Time-outs of a player who has no connection."""

import pytest

from games.history.outcomes import outcomes
from games.rules.breadcrumbs.commands import ChoosePhrase, GiveClue, Wait
from games.rules.table import commands as c
from games.rules.table.events import AbsenceNoted
from games.tables.timeline import moments
from tests.games.rules.table.tables import bots, cake, last_told, solo, solve
from tests.support.sitting import player
from tests.support.stored import steps_of


def guessing(visibility="public", **options):
    """A Solo game with its phrase chosen. Returns it with the seats of its two guessers."""
    sitting = solo(visibility=visibility, timer_seconds=60, **options).start()
    sitting.do(sitting.truth.cluegiver, ChoosePhrase(0))
    return sitting, *(seat for seat in range(3) if seat != sitting.truth.cluegiver)


def clue(sitting):
    sitting.do(sitting.truth.cluegiver, GiveClue(f"qqq {len(sitting.steps)}"))


def miss_clues(sitting, count, absent):
    for _ in range(count):
        clue(sitting)
        sitting.run_out_the_clock(absent)


def test_the_second_absence_seats_a_stand_in_even_for_time_outs_that_do_not_count():
    sitting, gone, _ = guessing()
    miss_clues(sitting, 1, absent=(gone,))
    assert bots(sitting) == []
    miss_clues(sitting, 1, absent=(gone,))
    assert bots(sitting) == [gone]
    assert last_told(sitting, "stand_in_seated")[0].reason == "disconnected"


def test_several_can_vanish_at_once():
    sitting, *gone = guessing()
    miss_clues(sitting, 2, absent=tuple(gone))
    assert bots(sitting) == gone


@pytest.mark.parametrize("options", [{"visibility": "private"}, {"version": 1}])
def test_absences_are_not_noted_in_private_or_under_version_1(options):
    sitting, gone, _ = guessing(**options)
    miss_clues(sitting, 4, absent=(gone,))
    assert bots(sitting) == []
    assert not any(isinstance(event, AbsenceNoted) for step in sitting.steps for event in step)


def test_a_move_clears_an_absence():
    sitting, gone, _ = guessing()
    miss_clues(sitting, 1, absent=(gone,))
    clue(sitting)
    sitting.do(gone, Wait())
    sitting.run_out_the_clock()
    miss_clues(sitting, 1, absent=(gone,))
    assert bots(sitting) == []


def test_whoever_takes_their_seat_back_starts_afresh():
    sitting, gone, _ = guessing()
    miss_clues(sitting, 2, absent=(gone,))
    sitting.do(gone, c.Join())
    miss_clues(sitting, 1, absent=(gone,))
    assert bots(sitting) == []


@pytest.mark.parametrize(("version", "turns"), [(1, 3), (2, 2)])
def test_only_a_players_own_time_outs_count(version, turns):
    sitting = cake(2, visibility="public", version=version).start()
    gone = sitting.truth.turn
    for _ in range(2 * (turns - 1)):
        sitting.run_out_the_clock(absent=(gone,))
    assert bots(sitting) == []
    sitting.run_out_the_clock(absent=(gone,))
    assert bots(sitting) == [gone]


def test_a_stand_in_wins_nothing_for_the_player_who_vanished():
    sitting = cake(2, visibility="public").start()
    gone = sitting.truth.turn
    for _ in range(4):
        sitting.run_out_the_clock(absent=(gone,))
    assert solve(sitting).view().result.winners == (gone,)
    won = {each.player: each.won for each in outcomes(list(moments(steps_of(sitting))))}
    assert won == {player(0): False, player(1): False}
