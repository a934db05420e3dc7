import pytest

from games.rules.breadcrumbs import commands as c
from games.rules.table.commands import StartClock
from tests.games.rules.breadcrumbs.party import WRONG, Party


def clued(size=4, **options):
    return Party("solo", size, **options).choose().clue()


def at_the_fifth_clue():
    game = clued()
    for _ in range(4):
        game.waits(1, 2, 3).clue()
    return game


def test_clues_come_one_at_a_time_and_stay_up_for_all_to_read():
    game = clued()
    assert game.refused(0, c.GiveClue("too soon")) == "not_your_turn"
    game.waits(1, 2, 3).clue()
    assert [clue.text.value for clue in game.public.clues] == ["hint 0", "hint 1"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (" \u200b ", "blank"),
        ("x" * 501, "too_long"),
        ("HINT, 0!", "repeated_clue"),
        ("Think of {phrase}, perhaps", "clue_contains_phrase"),
    ],
)
def test_a_clue_is_refused_with_its_reason(text, code):
    game = clued().waits(1, 2, 3)
    assert game.refused(0, c.GiveClue(text.format(phrase=game.phrase))) == code


def test_a_clue_may_fill_its_five_hundred_characters():
    game = Party("solo").choose().each([0], c.GiveClue("x" * 500))
    assert len(game.public.clues[0].text.value) == 500


def test_there_is_no_guess_before_a_clue_and_none_for_the_cluegiver():
    game = Party("solo").choose()
    assert game.refused(1, c.MakeGuess(WRONG)) == "not_your_turn"
    assert game.clue().refused(0, c.MakeGuess(WRONG)) == "not_your_turn"


def test_a_guesser_has_one_guess_a_round():
    game = clued().wrong(1).waits(2, 3).clue()
    assert game.refused(1, c.MakeGuess(game.phrase)) == "already_guessed"
    assert game.view().waiting == (2, 3)


def test_all_see_who_guessed_and_waited_but_only_its_author_reads_a_guess():
    game = clued().waits(2).right(3)
    for seat in (0, 1, 2, 3, None):
        [loaf] = game.seen_by(seat).guesses
        assert (loaf.seat, loaf.clue, loaf.correct) == (3, 0, None)
        assert (loaf.text is not None) == (seat == 3)
        assert game.seen_by(seat).waits == (2,)


def test_the_window_closes_when_all_have_guessed_or_waited():
    game = clued().wrong(1).waits(2)
    assert (game.public.phase, game.offered(0)) == ("guess", [])
    assert game.waits(3).public.phase == "clue"


def test_a_wait_can_become_a_guess_only_while_the_window_is_open():
    game = clued().waits(1, 2).right(1)
    assert game.public.waits == (2,)
    assert game.waits(3).refused(2, c.MakeGuess(WRONG)) == "not_your_turn"


def test_guesses_sent_together_all_land_and_a_late_one_is_stale():
    game = clued(8)
    window = game.view().window
    for seat in (5, 2, 7, 1, 6, 3):
        game.act(seat, c.MakeGuess(WRONG), window)
    assert [loaf.seat for loaf in game.public.guesses] == [5, 2, 7, 1, 6, 3]
    assert game.waits(4).clue().refused(4, c.MakeGuess(WRONG), window) == "stale_window"


def test_clues_stop_once_everyone_has_guessed():
    assert clued().wrong(1, 2, 3).public.phase == "reveal"


def test_after_the_fifth_clue_everyone_must_guess():
    game = at_the_fifth_clue()
    assert game.refused(1, c.Wait()) == "must_guess"
    assert game.wrong(1, 2, 3).public.phase == "reveal"


def test_it_takes_more_than_half_of_the_human_guessers_to_strike_a_clue():
    game = clued(5).strike(1, 2)
    assert not game.public.clues[0].struck
    assert game.refused(1, c.Strike(0)) == "not_now"
    assert game.strike(3).public.clues[0].struck


def test_bots_have_no_say_in_a_strike():
    game = clued(bots={2, 3})
    assert "strike" not in game.offered(2)
    assert game.strike(1).public.clues[0].struck


def test_a_new_clue_takes_the_struck_ones_slot_and_placed_guesses_stand():
    game = clued().right(1).waits(2).strike(1, 2)
    assert game.refused(0, c.GiveClue("hint 0")) == "repeated_clue"
    [clue] = game.clue().public.clues
    assert (clue.text.value, clue.replaced.value, clue.struck) == ("hint 1", "hint 0", False)
    assert game.view().waiting == (2, 3)
    assert game.right(2).wrong(3).score() == (0, 3, 2, 0)


def test_a_slot_is_struck_once_and_only_while_its_window_is_open():
    game = clued().strike(1, 2).clue()
    assert game.refused(3, c.Strike(0)) == "not_now"
    assert game.waits(1, 2, 3).clue().refused(3, c.Strike(0)) == "bad_choice"


def test_a_struck_fifth_clue_is_replaced_too():
    game = at_the_fifth_clue().strike(1, 2, clue=4).clue()
    assert (len(game.public.clues), game.offered(3)) == (5, ["guess"])


@pytest.mark.parametrize(
    "dawdle",
    [lambda game: game, lambda game: game.draw_target("who"), Party.choose],
    ids=["phrase", "target", "first clue"],
)
def test_a_cluegiver_who_times_out_before_any_clue_is_skipped(dawdle):
    game = dawdle(Party("solo")).time_out()
    assert (game.public.round, game.cluegiver, game.public.scores) == (2, 1, (0, 0, 0, 0))
    assert game.public.last_round is None
    assert game.table.sitters[0].misses == 1


def test_a_cluegiver_who_times_out_later_leaves_a_last_guess_and_cannot_gain():
    game = clued().waits(1, 2, 3).time_out()
    assert game.offered(1) == ["guess"]
    assert game.right(1).wrong(2, 3).score() == (0, 3, 0, 0)


def test_a_cluegiver_who_times_out_later_can_still_lose_a_point():
    game = Party("solo").choose()
    game.reveal(1).score()
    assert game.choose().clue().waits(0, 2, 3).time_out().time_out().score() == (0, -1, 0, 0)


def test_silence_on_an_early_clue_is_a_wait_and_is_not_held_against_anyone():
    game = clued().time_out().clue()
    assert game.view().waiting == (1, 2, 3)
    assert [sitter.misses for sitter in game.table.sitters] == [0, 0, 0, 0]


def test_silence_on_the_last_clue_is_a_wrong_guess_that_cannot_be_appealed():
    game = at_the_fifth_clue().right(1).time_out()
    assert [sitter.misses for sitter in game.table.sitters] == [0, 0, 1, 1]
    assert "appeal" not in game.offered(2)
    assert game.score() == (3, 3, 0, 0)


def test_without_a_clock_whoever_is_kept_waiting_can_start_one():
    game = clued(timer_seconds=None)
    assert game.seconds_left is None
    game.act(0, StartClock())
    assert game.seconds_left == 60


@pytest.mark.parametrize("public", [False, True])
def test_until_the_reveal_only_guessers_among_friends_may_chat(public):
    game = clued(public=public)
    assert (game.view(0).chat.writes, game.view(0).chat.reacts) == ((), True)
    assert game.view(1).chat.writes == (() if public else ("table",))
    game.wrong(1, 2, 3)
    assert game.view(0).chat.writes == game.view(1).chat.writes == ("table",)
