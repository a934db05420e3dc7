from games.rules.table import commands as c
from games.rules.table.events import SeatTaken
from games.rules.table.rematch import first_step
from games.rules.table.roles import SITE
from games.rules.text import Text
from tests.games.rules.table.tables import bots, cake, last_told, players, solo, solve
from tests.support.sitting import Sitting, player


def stopped(sitting):
    sitting.do(SITE, c.Abandon("stopped"))
    return sitting


def rematch(sitting, who=0, **fields):
    """Calls a rematch, and moves the sitting on to the new table."""
    [called] = sitting.do(who, c.Rematch(**fields))
    events, sitting.table = first_step(sitting.table, called), None
    sitting.record(events)
    return sitting


def test_any_player_can_call_one_rematch_of_a_game_that_has_ended():
    sitting = cake().start()
    assert sitting.refusal(1, c.Rematch()) == "already_started"
    assert solve(sitting).refusal(9, c.Rematch()) == "not_seated"
    assert sitting.refusal(1, c.Rematch(game="chess")) == "bad_choice"
    assert sitting.refusal(1, c.Rematch(watchers=(3,))) == "bad_choice"
    [called] = sitting.do(1, c.Rematch())
    assert sitting.view().rematch == called.table
    assert sitting.refusal(0, c.Rematch()) == "rematch_called"
    assert stopped(cake()).refusal(0, c.Rematch()) == "not_started"


def test_a_rematch_keeps_the_seats_and_options_and_its_caller_is_host():
    sitting = cake(2, timer_seconds=45)
    sitting.do(0, c.AddLocalSeat("Kit"))
    sitting.do(0, c.AddBot("sharp"))
    sitting.record([SeatTaken(player(0), Text("Kit", player(0)))])  # Old tables can have namesakes.
    before = solve(sitting.start()).view()
    after = rematch(sitting, who=1).view()
    assert (after.seats, after.options) == (before.seats, before.options)
    assert (after.status, after.visibility, after.host) == ("open", "private", player(1))
    assert [taken.seat for taken in last_told(sitting, "seat_taken")] == [0, 1, 2, 3, 4]


def test_a_rematch_moves_the_start_on_by_one():
    sitting, firsts = cake(visibility="public").start(), []
    for _ in range(4):
        firsts.append(sitting.truth.turn)
        rematch(solve(sitting)).start()
    assert firsts == [(firsts[0] + games) % 3 for games in range(4)]


def test_the_start_goes_to_the_same_person_when_an_earlier_seat_is_vacated():
    sitting = rematch(solve(cake(4).start(first=1)), who=3)
    sitting.do(0, c.Leave())
    sitting.do(3, c.Start())
    assert players(sitting)[sitting.truth.turn] == 2


def test_the_view_says_who_starts_a_rematch():
    sitting = cake()
    assert sitting.view().next_starter is None
    assert rematch(solve(sitting.start(first=1))).view().next_starter == 2
    sitting.do(2, c.Leave())
    assert sitting.view().next_starter == 0
    sitting.do(0, c.Start())
    assert (sitting.truth.turn, sitting.view().next_starter) == (0, None)


def test_whoever_left_stays_gone_unless_they_call_it():
    sitting = cake(4).start()
    sitting.do(1, c.Leave())
    sitting.do(2, c.Leave())
    sitting.do(0, c.Kick(3))
    assert solve(sitting).refusal(3, c.Rematch()) == "not_seated"
    assert (players(rematch(sitting, who=2)), bots(sitting)) == ([0, 2], [])


def test_watchers_sit_it_out_and_so_do_those_on_their_device():
    sitting = cake()
    sitting.do(1, c.AddLocalSeat("Kit"))
    assert players(rematch(solve(sitting.start()), watchers=(1,))) == [0, 2]


def test_for_a_smaller_game_bots_sit_out_and_then_the_last_seats():
    sitting = solo(1, timer_seconds=45)
    sitting.do(0, c.AddBot())
    for number in range(1, 7):
        sitting.do(number, c.Join())
    after = rematch(stopped(sitting.start()), game="cake").view()
    assert (after.game, after.options.timer_seconds) == ("cake", 45)
    assert players(sitting) == [0, 1, 2, 3, 4, 5]


def test_teams_are_kept_for_the_same_game_and_dealt_for_another(sides):
    sitting = Sitting(sides, 3)
    sitting.do(0, c.ChooseTeam(1))
    for game, teams in [(sides, [1, 1, 0]), ("cake", [None] * 3), (sides, [0, 1, 0])]:
        rematch(solve(sitting.start()), game=game)
        assert [seat.team for seat in sitting.view().seats] == teams


def test_a_group_is_not_dealt_a_card_that_it_has_had():
    sitting, cards = solo(), set()
    for _ in range(5):
        cards.add(tuple(sitting.start().truth.card))
        rematch(stopped(sitting))
    assert len(cards) == 5
