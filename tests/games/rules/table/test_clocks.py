from games.rules.breadcrumbs.commands import ChoosePhrase, Continue, GiveClue
from games.rules.cake import events as cake_events
from games.rules.cake.commands import Roll
from games.rules.table import commands as c
from games.rules.table.roles import CLOCK
from tests.games.rules.table.tables import bots, cake, last_told, solo, solve
from tests.support.sitting import player


def misses(sitting):
    return [sitter.misses for sitter in sitting.table.sitters]


def test_a_deadline_expires_when_it_has_come_and_only_once():
    sitting = cake(timer_seconds=30).start()
    window = sitting.view().window
    sitting.wait(29.999)
    assert sitting.refusal(CLOCK, c.Expire(), window) == "not_now"
    sitting.run_out_the_clock()
    assert sitting.refusal(CLOCK, c.Expire()) == "not_now"
    sitting.wait(30)
    assert sitting.refusal(CLOCK, c.Expire(), window) == "stale_window"
    assert cake().start().refusal(CLOCK, c.Expire()) == "not_now"


def test_a_new_decision_gets_a_new_clock_and_a_step_within_one_does_not():
    sitting = cake(timer_seconds=30).start()
    sitting.wait(10)
    sitting.do(0, Roll())
    assert sitting.seconds_left == 20
    sitting.run_out_the_clock()
    assert sitting.seconds_left == 30
    assert solve(sitting).seconds_left is None


def test_a_time_out_forfeits_the_decision_and_chooses_nothing():
    sitting = cake(timer_seconds=30).start()
    kinds = set(map(type, sitting.run_out_the_clock()))
    assert kinds & set(cake_events.EVENTS) == {cake_events.TurnEnded, cake_events.TurnBegun}
    assert last_told(sitting, "time_ran_out")[0].seats == (0,)


def test_silence_counts_against_a_guesser_only_on_the_last_clue():
    sitting = solo(timer_seconds=30).start()
    sitting.do(0, ChoosePhrase(0))
    for clue in ("qqq", "www", "xxx", "yyy"):
        sitting.do(0, GiveClue(clue))
        sitting.run_out_the_clock()
        assert [waited.seat for waited in last_told(sitting, "waited")] == [1, 2]
    assert misses(sitting) == [0, 0, 0]
    sitting.do(0, GiveClue("zzz"))
    sitting.run_out_the_clock()
    assert misses(sitting) == [0, 1, 1]
    sitting.run_out_the_clock()
    assert (sitting.truth.round, misses(sitting)) == (2, [0, 1, 1])


def test_the_third_counted_time_out_in_a_row_seats_a_stand_in():
    sitting = cake(2, timer_seconds=30).start()
    for _ in range(4):
        sitting.run_out_the_clock()
    assert bots(sitting) == []
    sitting.run_out_the_clock()
    assert (bots(sitting), sitting.view().host) == ([0], player(1))
    assert last_told(sitting, "stand_in_seated")[0].reason == "timed_out"
    sitting.do(0, c.Join())
    assert misses(sitting) == [0, 2]


def test_a_move_breaks_the_row():
    sitting = cake(2, timer_seconds=30).start()
    for _ in range(4):
        sitting.run_out_the_clock()
    sitting.do(0, Roll())
    assert misses(sitting) == [0, 2]


def test_a_table_where_nobody_moves_ends_as_abandoned():
    sitting = cake(2, timer_seconds=30).start()
    for _ in range(6):
        sitting.run_out_the_clock()
    assert sitting.view().result.reason == "nobody_left"


def test_anyone_kept_waiting_can_start_a_minutes_clock_for_that_window():
    sitting = cake().start()
    assert sitting.refusal(0, c.StartClock()) == "not_now"
    assert sitting.refusal(9, c.StartClock()) == "not_seated"
    sitting.do(2, c.StartClock())
    assert sitting.seconds_left == 60
    assert sitting.refusal(1, c.StartClock()) == "not_now"
    sitting.run_out_the_clock()
    assert (sitting.view().waiting, sitting.seconds_left) == ((1,), None)
    assert cake(timer_seconds=600).start().refusal(1, c.StartClock()) == "not_now"


def test_a_pause_stops_play_and_keeps_the_time_left():
    sitting = cake(timer_seconds=60).start()
    assert sitting.refusal(0, c.Resume()) == "not_now"
    sitting.wait(15)
    sitting.do(0, c.Pause())
    sitting.wait(3600)
    assert (sitting.view().pause.seconds_left, sitting.view().deadline) == (45, None)
    for who, command in [(0, Roll()), (0, c.Pause()), (1, c.StartClock())]:
        assert sitting.refusal(who, command) == "paused"
    assert sitting.refusal(CLOCK, c.Expire()) == sitting.refusal(CLOCK, c.Extend()) == "not_now"
    sitting.do(0, c.Resume())
    assert (sitting.view().pause, sitting.seconds_left) == (None, 45)


def test_a_pause_outlasts_its_host_and_a_table_without_a_clock_resumes_without_one():
    sitting = cake().start()
    sitting.do(0, c.Pause())
    sitting.do(0, c.Leave())
    assert sitting.offered(0) == []
    sitting.do(1, c.Resume())
    assert (sitting.view().pause, sitting.seconds_left) == (None, None)


def test_a_decision_that_begins_during_a_pause_gets_its_whole_time():
    sitting = solo(timer_seconds=60).start()
    sitting.do(0, ChoosePhrase(0))
    sitting.do(0, GiveClue("qqq"))
    sitting.do(1, c.Leave())
    while sitting.truth.phase != "reveal":
        sitting.run_out_the_clock()
    sitting.do(0, Continue())
    sitting.do(0, c.Pause())
    sitting.do(2, c.Leave())
    assert (sitting.truth.round, sitting.view().deadline) == (2, None)
    sitting.do(0, c.Resume())
    assert sitting.seconds_left == 60


def test_after_an_outage_a_deadline_is_at_least_twenty_seconds_away():
    sitting = cake(timer_seconds=60).start()
    sitting.wait(40)
    assert sitting.refusal(CLOCK, c.Extend()) == "not_now"
    for outage in (1, 3600):
        sitting.wait(outage)
        sitting.do(CLOCK, c.Extend())
        assert sitting.seconds_left == 20
    assert misses(sitting) == [0, 0, 0]
