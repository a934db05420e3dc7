import pytest

from games.rules.breadcrumbs import commands as c
from games.rules.breadcrumbs.solo.target import Target
from games.rules.table.commands import Leave
from tests.games.rules.breadcrumbs.party import WRONG, Party


def revealed(*right, size=4, **options):
    return Party("solo", size, **options).choose().reveal(*right)


def appealed(**options):
    """A reveal at which everyone was wrong, and seat 1 has appealed."""
    return revealed(**options).each([1], c.MakeAppeal())


def test_guesses_and_the_phrase_are_shown_before_the_target():
    game = Party("solo").choose("who", seats=(2,)).reveal(2)
    phrase, shown = game.phrase, game.public
    assert [(loaf.text.value, loaf.correct) for loaf in shown.guesses] == [
        (phrase, True),
        (WRONG, False),
        (WRONG, False),
    ]
    assert (shown.phrase.value, shown.target, shown.scores) == (phrase, None, (0, 0, 0, 0))
    game.score()
    assert game.public.last_round.target == Target("who", seats=(2,))


def test_the_outcome_stays_up_during_the_next_choice_without_the_other_phrases():
    game = revealed(1)
    phrase = game.phrase
    game.score()
    last = game.seen_by(1).last_round
    assert (game.public.phase, last.phrase.value, last.card) == ("choose_phrase", phrase, None)


def test_the_round_is_scored_when_every_human_has_continued():
    game = revealed(1, bots={3}).each([0, 1], c.Continue())
    assert game.public.phase == "reveal"
    assert game.each([2], c.Continue()).public.round == 2


def test_the_host_can_move_on_but_not_past_an_open_appeal():
    game = revealed(1)
    assert game.refused(1, c.MoveOn()) == "not_host"
    assert game.each([0], c.MoveOn()).public.scores == (3, 3, 0, 0)
    assert appealed().refused(0, c.MoveOn()) == "not_now"


def test_only_a_table_with_a_clock_moves_on_by_itself():
    assert revealed(timer_seconds=None).seconds_left is None
    game = revealed(1)
    assert game.seconds_left == 20
    assert game.time_out().public.scores == (3, 3, 0, 0)


def test_only_a_wrong_guesser_may_appeal_and_only_once():
    game = revealed(2).each([1], c.MakeAppeal()).each([2, 3], c.Vote(1, accept=False))
    assert [seat for seat in range(4) if "appeal" in game.offered(seat)] == [3]


def test_the_other_human_guessers_have_twenty_seconds_to_vote_even_without_a_clock():
    game = appealed(size=5, bots={4}, timer_seconds=None)
    assert [seat for seat in range(5) if "vote" in game.offered(seat)] == [2, 3]
    assert game.seconds_left == 20


@pytest.mark.parametrize(
    ("ayes", "noes", "passes"),
    [((2,), (), True), ((2,), (3,), True), ((2,), (3, 4), False), ((), (), False)],
)
def test_an_appeal_needs_a_vote_for_it_and_no_more_against(ayes, noes, passes):
    game = appealed(size=6).each(ayes, c.Vote(1, True)).each(noes, c.Vote(1, False)).time_out()
    assert (game.public.phase, game.seconds_left) == ("reveal", 20)
    assert game.score()[1] == (3 if passes else 0)


def test_an_accepted_guess_keeps_its_place_in_the_stack_and_counts_for_the_target():
    game = Party("solo").choose().clue().wrong(1).right(2).wrong(3)
    game.each([1], c.MakeAppeal()).each([2, 3], c.Vote(1, True))
    assert game.score() == (0, 3, 2, 0)


def test_an_open_appeal_holds_up_the_scoring():
    game = appealed().each(range(4), c.Continue())
    assert game.public.phase == "reveal"
    assert game.each([2, 3], c.Vote(1, True)).public.scores == (3, 3, 0, 0)


def test_the_cluegiver_votes_only_when_no_other_human_guesser_can():
    assert "vote" not in appealed().offered(0)
    assert appealed(bots={2, 3}).each([0], c.Vote(1, True)).score()[1] == 3


def test_a_lone_human_among_bots_rules_for_themselves():
    game = Party("solo", bots={1, 2, 3}, first=1).choose().reveal().each([0], c.MakeAppeal())
    assert game.score()[0] == 3


def test_an_appeal_does_not_wait_for_a_voter_who_has_left():
    game = appealed().each([2], c.Vote(1, True)).each([3], Leave())
    assert game.public.appeals[0].accepted


def test_a_clue_that_every_human_guesser_calls_untrue_costs_the_cluegiver_the_target():
    game = revealed(1, bots={3}).strike(1, 2)
    assert game.score() == (0, 3, 0, 0)
    assert game.public.last_round.untrue


def test_doubts_must_be_unanimous_and_about_the_same_clue():
    game = Party("solo").choose().clue().waits(1, 2, 3).reveal(1)
    assert game.strike(1, 2).strike(3, clue=1).score() == (3, 3, 0, 0)


def test_one_human_guesser_cannot_call_a_clue_untrue():
    assert revealed(1, bots={2, 3}).refused(1, c.Strike(0)) == "not_now"
