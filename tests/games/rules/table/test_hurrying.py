from msgspec.structs import asdict, replace

from games.history import export
from games.history.verify import verify
from games.rules.cake.commands import Accuse
from games.rules.cake.pieces import SUSPECTS
from games.rules.table.commands import AddBot, HurryBots, Join, Leave, Pause
from games.rules.table.events import BotsHurried
from games.rules.table.hurrying import bots_hurry
from tests.games.rules.breadcrumbs.party import Party
from tests.games.rules.table.tables import cake, offered_to, solve
from tests.support.sitting import player
from tests.support.stored import NAMED, steps_of


def against_two_bots(people=1, **options):
    sitting = cake(people, timer_seconds=60, **options)
    sitting.do(0, AddBot())
    sitting.do(0, AddBot())
    return sitting


def test_bots_hurry_until_the_game_waits_for_a_person():
    sitting = against_two_bots().start(first=1)
    sitting.wait(5)
    assert sitting.do(0, HurryBots()) == [BotsHurried()]
    assert sitting.refusal(0, HurryBots()) == "not_now"
    sitting.run_out_the_clock()
    assert bots_hurry(sitting.table)
    assert sitting.view().hurried
    sitting.run_out_the_clock()
    assert "hurry_bots" not in offered_to(sitting, 0)
    sitting.run_out_the_clock()
    assert not bots_hurry(sitting.table)
    assert "hurry_bots" in offered_to(sitting, 0)


def test_a_detective_who_is_out_hurries_the_rest_of_the_game():
    sitting = against_two_bots().start()
    solution = sitting.truth.solution
    innocent = next(suspect for suspect in SUSPECTS if suspect != solution.suspect)
    sitting.do(0, Accuse(**asdict(replace(solution, suspect=innocent))))
    sitting.do(0, HurryBots())
    for _ in range(4):
        sitting.run_out_the_clock()
    assert bots_hurry(sitting.table)
    assert verify(export.read(export.write(player(99), steps_of(solve(sitting)), NAMED))).ended


def test_only_someone_who_is_playing_can_hurry_bots_that_are_pausing():
    sitting = against_two_bots(people=2).start(first=2)
    sitting.do(1, Leave())
    assert {sitting.refusal(who, HurryBots()) for who in (1, 9, "bot:3")} == {"not_seated"}
    sitting.do(0, Pause())
    assert sitting.refusal(0, HurryBots()) == "paused"
    assert against_two_bots(fast_bots=True).start(first=1).refusal(0, HurryBots()) == "not_now"


def test_taking_an_awaited_seat_back_ends_the_hurry():
    sitting = against_two_bots(people=2).start(first=1)
    sitting.do(1, Leave())
    sitting.do(0, HurryBots())
    sitting.do(1, Join())
    assert not sitting.view().hurried


def test_bots_keep_their_pace_while_a_solo_guesser_who_waited_could_still_guess():
    party = Party("solo", 5, bots=(3, 4)).choose().clue().wrong(1).waits(2)
    party.act(1, HurryBots())
    assert not bots_hurry(party.table)
    assert bots_hurry(party.wrong(2).table)


def test_bots_never_hurry_while_people_can_shout():
    party = Party("shout", 4, bots=(1, 2, 3), first=1, public=True)
    party.act(0, HurryBots())
    assert bots_hurry(party.choose().table)
    assert not bots_hurry(party.clue().table)
    assert party.refused(0, HurryBots()) == "not_now"
