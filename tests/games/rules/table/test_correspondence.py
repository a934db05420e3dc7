"""The rules' part in play by correspondence: its options, its pace, and whom it says it needs."""

import dataclasses
from datetime import timedelta
from uuid import uuid4

import pytest

from games.history import export
from games.history.verify import verify
from games.rules.breadcrumbs import commands as crumbs
from games.rules.cake import commands as cake_commands
from games.rules.gathering.tables import checked_plan
from games.rules.refusal import Refusal
from games.rules.registry import GAMES
from games.rules.table import commands as c
from games.rules.table import events as e
from games.rules.table.correspondence import attention
from games.rules.table.roles import CLOCK, SITE
from tests.games.rules.breadcrumbs.party import Party
from tests.games.rules.table.tables import bots, cake, offered_to, solo, solve
from tests.games.rules.test_contract import _still, check_secrecy
from tests.support.random_play import KITS, random_game
from tests.support.sitting import player
from tests.support.stored import NAMED, steps_of

HOUR, DAY = 3600, 86_400
SLOW = {"correspondence": True, "timer_seconds": DAY}
SLOW_KITS = [
    dataclasses.replace(kit, options=kit.options | SLOW)
    for kit in KITS
    if kit.name in ("cake", "solo", "team")
]


def needs(sitting):
    """What the log last said."""
    said = [each for step in sitting.steps for each in step if type(each) is e.AttentionNeeded]
    return said[-1] if said else None


@pytest.mark.parametrize(
    ("options", "seconds"),
    [
        ({"correspondence": True}, DAY),
        ({"correspondence": True, "timer_seconds": 60}, 60),
        ({"correspondence": True, "timer_seconds": 7 * DAY}, 7 * DAY),
        ({"timer_seconds": 600}, 600),
    ],
)
def test_the_clocks_on_offer(options, seconds):
    assert cake(visibility="public", **options).start().seconds_left == seconds


@pytest.mark.parametrize(
    "options",
    [
        {"timer_seconds": 601},
        *({"correspondence": True, "timer_seconds": each} for each in (None, 59, 7 * DAY + 1)),
        {"correspondence": True, "mode": "shout"},
    ],
)
def test_any_other_pace_is_refused_at_the_opening_and_later(options):
    with pytest.raises(Refusal) as refused:
        solo(**options)
    assert refused.value.code == solo().refusal(0, c.SetOptions(options)) == "malformed"


def test_changing_the_pace_alone_brings_its_usual_clock():
    sitting = cake()
    sitting.do(0, c.SetOptions({"correspondence": True}))
    assert (sitting.table.options.timer_seconds, needs(sitting).players) == (DAY, (player(0),))
    sitting.do(0, c.SetOptions({"correspondence": False}))
    assert (sitting.table.options.timer_seconds, needs(sitting).players) == (None, ())


def test_a_gathering_is_always_live():
    with pytest.raises(Refusal, match="correspondence"):
        checked_plan(GAMES["cake"], SLOW, 4, None)


def test_a_live_table_stores_nothing_new():
    assert needs(solve(cake(timer_seconds=60).start())) is None


def test_the_host_is_needed_for_each_person_who_sits_down_and_not_for_a_bot():
    sitting = cake(1, **SLOW)
    sitting.do(0, c.AddBot())
    assert needs(sitting) is None
    windows = set()
    for newcomer in (1, 2):
        sitting.do(newcomer, c.Join())
        assert (needs(sitting).reason, needs(sitting).players) == ("start", (player(0),))
        windows.add(needs(sitting).window)
    assert len(windows) == 2


def test_a_cake_turn_is_one_visit_and_ends_by_itself_once_its_roll_is_used():
    sitting = cake(**SLOW).start()
    turn = needs(sitting)
    sitting.do(0, cake_commands.Roll())
    assert needs(sitting) == turn
    kind, choices = next(iter(offered_to(sitting, 0).items()))
    shape = {"look": cake_commands.Look, "move": cake_commands.Move}[kind]
    sitting.do(0, shape(**{name: values[0] for name, values in choices.items()}))
    assert (needs(sitting).window, sitting.seconds_left) == (turn.window, 600)
    assert sitting.offered(0) == ["end_turn", "accuse"]
    sitting.run_out_the_clock()
    assert (needs(sitting).players, sitting.seconds_left) == ((player(1),), DAY)
    assert sitting.table.sitters[0].misses == 0


def test_a_reveal_that_nobody_could_contest_waits_for_nobody():
    party = Party("solo", bots=[3], **SLOW).choose().reveal(1, 2)
    assert (party.public.round, party.public.phase) == (2, "choose_phrase")


def test_a_reveal_waits_hours_for_a_wrong_guesser_and_for_the_votes_on_their_appeal():
    party = Party("solo", **SLOW).choose().reveal(1, 2)
    assert (party.table.decision.waiting, party.seconds_left) == ((3,), 6 * HOUR)
    assert party.offered(0) == []
    party.wait(HOUR)
    party.act(3, crumbs.MakeAppeal())
    assert (party.table.decision.waiting, party.seconds_left) == ((1, 2), 6 * HOUR)
    party.each([1, 2], crumbs.Vote(3, accept=True))
    assert [guess.correct for guess in party.public.last_round.guesses] == [True] * 3


def test_doubting_a_clue_asks_the_other_guessers():
    party = Party("solo", **SLOW).choose().reveal(1, 2).strike(3).each([3], crumbs.Continue())
    assert party.table.decision.waiting == (1, 2)
    assert party.strike(1, 2).public.last_round.untrue


@pytest.mark.parametrize(("timer", "seconds"), [(DAY, 6 * HOUR), (HOUR, HOUR)])
def test_a_flip_takes_hours_at_most(timer, seconds):
    party = Party("team", correspondence=True, timer_seconds=timer).choose().clue().wrong(1, 2)
    assert (party.public.phase, party.seconds_left) == ("flip", seconds)


def test_nobody_is_hurried_replaced_as_host_or_counted_as_absent():
    sitting = cake(2, visibility="public", **SLOW)
    sitting.do(0, c.AddBot())
    sitting.start()
    assert sitting.refusal(SITE, c.ReplaceHost(player(0), frozenset({player(1)}))) == "not_now"
    for _ in range(6):
        assert not {"hurry_bots", "start_clock"} & offered_to(sitting, 0).keys()
        sitting.run_out_the_clock(absent=(0, 1))
    assert bots(sitting) == [2]


def test_after_a_holiday_the_move_has_its_whole_time_again():
    sitting = cake(**SLOW).start()
    sitting.wait(DAY - 5)
    sitting.do(0, c.Pause())
    assert (needs(sitting).reason, needs(sitting).players) == ("pause", ())
    sitting.wait(20 * DAY)
    sitting.do(0, c.Resume())
    assert (needs(sitting).players, sitting.seconds_left) == ((player(0),), DAY)


@pytest.mark.parametrize(("options", "seconds"), [(SLOW, 2 * DAY), ({"timer_seconds": 10}, 20)])
def test_only_a_correspondence_clock_takes_a_named_deadline_and_its_export_verifies(
    options, seconds
):
    sitting = cake(**options).start()
    sitting.do(CLOCK, c.Extend(sitting.now + timedelta(days=2)))
    assert sitting.seconds_left == seconds
    assert verify(export.read(export.write(uuid4(), steps_of(solve(sitting)), NAMED))).ended


@pytest.mark.parametrize("kit", SLOW_KITS, ids=lambda kit: kit.name)
def test_in_random_games_the_log_always_says_who_is_needed_and_gives_no_secret_away(kit):
    positions = []
    for seed in range(3):
        for sitting in random_game(kit, seed):
            table = sitting.table
            assert needs(sitting) == attention(table)
            assert table.ended or table.pause or (table.deadline and table.decision.waiting)
            if len(sitting.steps) % 15 == 0 and not table.ended:
                positions.append(_still(sitting))
        assert verify(export.read(export.write(uuid4(), steps_of(sitting), NAMED))).ended
    check_secrecy(kit, positions[:6])
