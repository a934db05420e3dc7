import pytest

from games.rules.cake.commands import Roll
from games.rules.chance import seed_hash
from games.rules.contract import Limits, Result
from games.rules.table import commands as c
from games.rules.table.roles import SITE
from tests.games.rules.table.tables import cake, offered_to, seen_by, solo, solve


@pytest.mark.parametrize(("table", "fewest"), [(cake, 2), (solo, 3)])
def test_a_game_starts_once_it_has_players_enough(table, fewest):
    sitting = table(fewest - 1)
    assert sitting.refusal(0, c.Start()) == sitting.view().unready == "too_few_players"
    assert "start" not in offered_to(sitting, 0)
    sitting.do(0, c.AddBot())
    assert sitting.start().view().status == "playing"
    assert sitting.refusal(0, c.Start()) == "already_started"


@pytest.mark.parametrize("visibility", ["public", "private"])
def test_chance_picks_who_starts(visibility):
    firsts = set()
    for seed in range(20):
        sitting = cake(seed=seed, visibility=visibility)
        sitting.do(0, c.Start())
        firsts.add(sitting.truth.turn)
    assert firsts == {0, 1, 2}


def test_only_a_private_tables_host_may_name_who_starts_and_seat_order_follows():
    assert cake(visibility="public").refusal(0, c.Start(first=0)) == "private_only"
    assert cake().refusal(0, c.Start(first=3)) == "bad_choice"
    sitting = cake(timer_seconds=60).start(first=2)
    assert sitting.view().waiting == (2,)
    sitting.run_out_the_clock()
    assert sitting.view().waiting == (0,)


def test_clocks_are_on_by_default_only_in_public():
    assert cake(visibility="public").start().seconds_left == 60
    assert cake(visibility="private").start().seconds_left is None
    assert cake(visibility="public", timer_seconds=None).start().seconds_left is None


def test_setting_some_options_keeps_the_rest():
    sitting = cake(timer_seconds=30)
    sitting.do(0, c.SetOptions({"fast_bots": True}))
    options = sitting.view().options
    assert (options.timer_seconds, options.fast_bots) == (30, True)
    assert sitting.start().refusal(0, c.SetOptions({})) == "already_started"


@pytest.mark.parametrize("seconds", [10, 600, None])
def test_a_timer_within_bounds_is_used(seconds):
    sitting = cake(timer_seconds=30)
    sitting.do(0, c.SetOptions({"timer_seconds": seconds}))
    assert sitting.start().seconds_left == seconds


@pytest.mark.parametrize(
    "options",
    [{"timer_seconds": bad} for bad in (9, 601, "60", True, 10.5)] + [{"mode": "solo"}, {"x": 1}],
)
def test_any_other_option_is_refused(options):
    assert cake().refusal(0, c.SetOptions(options)) == "malformed"


def test_only_a_public_game_among_accounts_is_rated():
    with_a_bot = cake(visibility="public")
    with_a_bot.do(0, c.AddBot())
    assert cake(visibility="public").start().view().rated
    assert not with_a_bot.start().view().rated
    assert not cake().start().view().rated


def test_the_seeds_hash_is_public_from_the_start_and_the_seed_from_the_end():
    sitting = cake().start()
    assert (sitting.view(0).seed_hash, sitting.view(0).seed) == (seed_hash(sitting.seed), None)
    assert solve(sitting).view().seed == sitting.seed


def test_nobody_moves_before_the_start_or_after_the_end():
    sitting = cake()
    assert sitting.refusal(0, Roll()) == "not_started"
    window = sitting.start().view().window
    assert solve(sitting).refusal(0, Roll(), window) == "game_over"


def test_a_window_lasts_as_long_as_its_decision():
    sitting = cake(timer_seconds=60).start()
    window = sitting.view().window
    sitting.do(0, Roll(), window)
    sitting.do(2, c.Leave(), window)
    assert sitting.view().window == window
    sitting.run_out_the_clock()
    assert sitting.refusal(1, Roll(), window) == "stale_window"
    assert sitting.consider(1, Roll())


def test_the_site_can_abandon_a_game_with_no_winner_but_not_an_ended_one():
    sitting = cake(timer_seconds=60).start()
    sitting.do(SITE, c.Abandon("stopped"))
    seen = sitting.view()
    assert (seen.status, seen.result, seen.deadline) == ("abandoned", Result((), "stopped"), None)
    assert solve(cake().start()).refusal(SITE, c.Abandon("stopped")) == "game_over"


def test_the_last_step_allowed_abandons_the_game_unless_it_wins_it():
    sitting, won = cake().start(), cake().start()
    sitting.limits = Limits(steps=sitting.table.version + 2)
    sitting.do(0, c.Pause())
    assert not sitting.table.ended
    sitting.do(0, c.Resume())
    assert sitting.view().result == Result((), "too_many_steps")
    won.limits = Limits(steps=won.table.version + 1)
    assert solve(won).view().status == "finished"


def test_spectators_talk_among_themselves_and_players_read_that_after_the_end():
    sitting = cake()
    for _ in ("open", "playing"):
        assert seen_by(sitting, 9).chat.writes == ("spectators",)
        assert "spectators" not in seen_by(sitting, 1).chat.reads
        if sitting.view().status == "open":
            sitting.start()
    assert "spectators" in seen_by(solve(sitting), 1).chat.reads
