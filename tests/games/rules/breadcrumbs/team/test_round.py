import pytest

from games.rules.breadcrumbs import commands as c
from tests.games.rules.breadcrumbs.party import WRONG, Party


def clued(size=4, **options):
    """Seat 0 has given a clue. Seat 2 guesses for their team, and seats 1 and 3 against it."""
    return Party("team", size, **options).choose().clue()


def at_the_fifth_clue():
    game = clued()
    for _ in range(4):
        game.wrong(1, 2).flip().clue()
    return game


def ending(game):
    return game.public.scores, game.public.last_round.outcome


def loaves(view):
    return [(loaf.text and loaf.text.value, loaf.correct) for loaf in view.guesses]


def test_the_cluegivers_team_scores_by_being_right_alone():
    assert ending(clued().wrong(1).right(2).flip()) == ((1, 0), "guessed")


def test_the_opponents_score_by_being_right_alone():
    assert ending(clued().right(1).wrong(2).flip()) == ((0, 1), "guessed")


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_the_opponents_score_if_both_are_right_whoever_was_quicker(order):
    assert ending(clued().right(*order).flip()) == ((0, 1), "both_right")


def test_the_opponents_score_if_five_clues_are_not_enough():
    game = at_the_fifth_clue()
    assert (game.public.scores, len(game.public.guesses)) == ((0, 0), 8)
    assert ending(game.wrong(1, 2).flip()) == ((0, 1), "nobody_right")


def test_the_fifth_clue_can_still_win_it():
    assert ending(at_the_fifth_clue().wrong(1).right(2).flip()) == ((1, 0), "guessed")


def test_a_team_has_one_loaf_a_clue_and_the_first_is_final():
    game = clued().wrong(3)
    assert game.refused(1, c.MakeGuess(game.phrase)) == "already_guessed"
    assert game.wrong(2).flip().clue().right(1).public.guesses[-1].clue == 1


def test_both_teams_can_place_in_the_same_instant():
    game = clued()
    window = game.view().window
    for seat in (1, 2):
        game.act(seat, c.MakeGuess(WRONG), window)
    assert game.offered(0) == ["flip"]


def test_a_loaf_is_hidden_outside_its_teams_guessers_and_its_verdict_from_all():
    game = clued(6).right(2)
    assert loaves(game.seen_by(2)) == loaves(game.seen_by(4)) == [(game.phrase, None)]
    for seat in (0, 1, None):
        assert loaves(game.seen_by(seat)) == [(None, None)]


def test_the_cluegiver_sees_both_loaves_first_and_the_flip_shows_everyone():
    game = clued().wrong(1, 2)
    assert loaves(game.seen_by(0)) == [(WRONG, False)] * 2
    assert loaves(game.public) == [(None, None)] * 2
    assert game.refused(1, c.Flip()) == "not_your_turn"
    assert loaves(game.flip().public) == [(WRONG, False)] * 2


def test_a_wait_is_a_blank_loaf_that_looks_like_any_other_until_the_flip():
    game = clued().waits(1)
    assert game.public == clued().wrong(1).public
    assert game.refused(3, c.MakeGuess(WRONG)) == "already_guessed"
    blank, _ = game.right(2).flip().public.last_round.guesses
    assert (blank.blank, blank.correct, game.public.scores) == (True, False, (1, 0))


def test_the_game_waits_for_a_teams_humans_and_for_its_bots_only_if_it_has_none():
    game = clued(bots={2, 3})
    assert game.view().waiting == (1, 2)
    assert game.wrong(1).view().waiting == (2,)


@pytest.mark.parametrize(("teams", "scores"), [((0,), (1, 0)), ((1,), (0, 1)), ((0, 1), (0, 1))])
def test_among_friends_either_near_miss_may_be_accepted(teams, scores):
    game = clued().wrong(1, 2)
    assert (game.seen_by(0).may_accept, game.seen_by(2).may_accept) == ([0, 1], None)
    assert game.flip(*teams).public.scores == scores


def test_among_strangers_only_the_opponents_near_miss_may_be():
    game = clued(public=True).wrong(1, 2)
    assert game.refused(0, c.Flip((0,))) == "bad_choice"
    assert game.flip(1).public.scores == (0, 1)


@pytest.mark.parametrize("team", [0, 2, -1])
def test_a_blank_loaf_or_no_team_at_all_is_not_a_near_miss(team):
    assert clued().waits(2).wrong(1).refused(0, c.Flip((team,))) == "bad_choice"


def test_a_match_cannot_be_overruled():
    assert ending(clued().right(1).wrong(2).flip(0)) == ((0, 1), "both_right")


def test_a_team_that_times_out_is_wrong():
    game = clued().right(2).time_out()
    assert [sitter.misses for sitter in game.table.sitters] == [0, 0, 0, 0]
    assert ending(game.flip()) == ((1, 0), "guessed")


def test_only_missing_the_last_guess_counts_against_its_guessers():
    game = at_the_fifth_clue().wrong(2).time_out()
    assert [sitter.misses for sitter in game.table.sitters] == [0, 1, 0, 1]


def test_if_the_cluegiver_does_not_flip_the_verdicts_stand():
    game = clued().wrong(1).right(2).time_out()
    assert (*ending(game), game.table.sitters[0].misses) == ((1, 0), "guessed", 0)


def test_a_cluegiver_who_times_out_on_any_clue_gives_away_the_point():
    for game in (Party("team").choose(), clued().wrong(1, 2).flip()):
        assert ending(game.time_out()) == ((0, 1), "cluegiver_timed_out")


def test_a_strike_needs_a_majority_with_a_voice_from_each_team():
    assert not clued(6).strike(1, 2).public.clues[0].struck
    game = clued(6).strike(1, 3, 5)
    assert not game.public.clues[0].struck
    assert game.strike(2).public.clues[0].struck


def test_a_team_whose_guessers_are_bots_need_not_agree_to_a_strike():
    assert clued(bots={2}).strike(1, 3).public.clues[0].struck


def test_a_loaf_placed_before_a_strike_stands_and_the_slot_is_struck_only_once():
    game = clued().right(1).strike(1, 2).clue()
    assert (len(game.public.clues), game.offered(1), game.view().waiting) == (1, [], (2,))
    assert ending(game.wrong(2).flip()) == ((0, 1), "guessed")
