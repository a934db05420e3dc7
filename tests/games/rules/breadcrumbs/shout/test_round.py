import pytest

from games.rules.breadcrumbs import commands as c
from tests.games.rules.breadcrumbs.party import WRONG, Party


def shouting(size=4, **options):
    return Party("shout", size, **options).choose()


def ending(game):
    return game.public.scores, game.public.last_round.outcome


def test_clues_and_guesses_come_freely_and_are_public_at_once():
    game = shouting().clue().clue().wrong(1, 2)
    for _ in range(5):
        game.clue()
    assert len(game.public.clues) == 7
    shouted = [(g.seat, g.team, g.clue, g.text.value, g.correct) for g in game.public.guesses]
    assert shouted == [(1, 1, 1, WRONG, False), (2, 0, 1, WRONG, False)]


def test_the_cluegiver_may_neither_guess_nor_say_the_phrase():
    game = shouting()
    assert game.refused(0, c.MakeGuess(game.phrase)) == "not_your_turn"
    assert game.refused(0, c.GiveClue(game.phrase)) == "clue_contains_phrase"


def test_each_guesser_leaves_two_seconds_between_guesses():
    game = shouting().wrong(1)
    game.wait(1.9)
    assert game.refused(1, c.MakeGuess(game.phrase)) == "too_soon"
    game.wrong(3).wait(0.1)
    assert game.right(1).public.scores == (0, 1)


@pytest.mark.parametrize(("first", "second", "scores"), [(1, 2, (0, 1)), (2, 3, (1, 0))])
def test_when_both_teams_shout_at_once_only_the_first_in_the_log_scores(first, second, scores):
    game = shouting().clue()
    answer, window = c.MakeGuess(game.phrase), game.view().window
    game.act(first, answer, window)
    assert game.refused(second, answer, window) == "stale_window"
    assert ending(game) == (scores, "guessed")


def test_one_window_lasts_the_whole_round():
    game = Party("shout", public=True)
    window = game.view().window
    assert game.choose().clue().wrong(1).clue().view().window == window


@pytest.mark.parametrize(("team", "scores"), [(0, (1, 0)), (1, (0, 1))])
def test_among_friends_the_cluegiver_can_award_a_round_played_aloud(team, scores):
    game = shouting()
    assert game.refused(1, c.Award(team)) == "not_your_turn"
    assert game.refused(0, c.Award(2)) == "bad_choice"
    assert ending(game.each([0], c.Award(team))) == (scores, "awarded")


def test_among_strangers_nothing_can_be_awarded():
    assert shouting(public=True).clue().refused(0, c.Award(1)) == "private_only"


def test_after_two_minutes_nobody_scores_with_or_without_a_clock():
    game = shouting(timer_seconds=None)
    game.wait(20)
    assert game.clue().wrong(1).seconds_left == 100
    assert ending(game.time_out()) == ((0, 0), "time_up")
    assert (game.cluegiver, {sitter.misses for sitter in game.table.sitters}) == (1, {0})


def test_among_strangers_the_two_minutes_start_with_a_clue_that_must_come_in_time():
    assert shouting(public=True).clue().seconds_left == 120
    assert ending(shouting(public=True).time_out()) == ((0, 1), "cluegiver_timed_out")


def test_three_scoreless_rounds_in_a_row_abandon_the_game():
    game = shouting().time_out().choose().time_out().point_for(0)
    game.choose().time_out().choose().time_out()
    assert game.result is None
    assert game.choose().time_out().table.status == "abandoned"
    assert game.result == ((), "nobody_scored")


def test_a_view_holds_only_the_latest_clues_and_guesses_and_counts_the_rest():
    game = shouting(12)
    for _ in range(50):
        game.clue().wrong(*range(1, 12)).wait(2)
    shown = game.public
    assert (shown.clues_given, shown.guesses_made) == (50, 550)
    assert [clue.clue for clue in shown.clues] == list(range(38, 50))
    assert [guess.seat for guess in shown.guesses] == [10, 11, *range(1, 12), *range(1, 12)]
