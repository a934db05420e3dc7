from collections import Counter

import pytest

from games.rules.cake.commands import Roll
from games.rules.cake.decide import deal
from games.rules.cake.game import facts
from games.rules.cake.pieces import DRINKS, FURNITURE, SUSPECTS, TIMES, TOKENS
from games.rules.chance import Chance
from games.rules.table.commands import Join, Start
from tests.support.sitting import Sitting

DEALS = [deal(Chance("ab" * 32, version)) for version in range(2000)]


def test_two_to_six_can_play():
    assert Sitting("cake", 1).refusal(0, Start()) == "too_few_players"
    assert Sitting("cake", 6).refusal(6, Join()) == "table_full"


def test_one_time_goes_to_the_centre_and_the_other_white_bases_under_the_pawns():
    for dealt in DEALS:
        assert dealt.time in TIMES
        white = [dealt.time, *(dealt.bases[pawn] for pawn in SUSPECTS)]
        assert sorted(white) == sorted([*TIMES, "crumbs", "blank"])


def test_one_drink_goes_to_the_centre_and_the_other_yellow_bases_under_the_furniture():
    for dealt in DEALS:
        assert dealt.drink in DRINKS
        yellow = [dealt.drink, *(dealt.bases[piece] for piece in FURNITURE)]
        assert sorted(yellow) == sorted([*DRINKS, "blank", "blank"])


def test_any_base_can_lie_under_any_token_of_its_colour():
    assert len({pair for dealt in DEALS for pair in dealt.bases.items()}) == 6 * 7 + 6 * 6


def test_a_seed_always_gives_the_same_deal():
    """Exported games are checked against their seeds, so the order of draws must never change."""
    dealt = DEALS[0]
    assert (dealt.time, dealt.drink) == ("five_oclock", "cola")
    assert [dealt.bases[token] for token in TOKENS] == [
        *("crumbs", "one_oclock", "four_oclock", "three_oclock", "blank", "two_oclock"),
        *("blank", "water", "blank", "chocolate_milk", "apple_juice", "lemonade"),
    ]


def test_each_game_is_dealt_afresh_and_the_culprit_stands_on_the_crumbs():
    games = [Sitting("cake", 2, seed=seed).start().truth for seed in range(20)]
    assert len({tuple(game.bases.values()) for game in games}) == 20
    assert {game.bases[game.solution.suspect] for game in games} == {"crumbs"}


@pytest.mark.parametrize("players", [2, 6])
def test_all_six_pawns_begin_on_their_start_spaces(players):
    assert Sitting("cake", players).start().view().play.pawns == facts().starts


@pytest.mark.parametrize("seat", [0, 1, None])
def test_nobody_knows_any_base_at_first(seat):
    play = Sitting("cake", 2).start().view(seat).play
    assert (play.seen, play.bases, play.solution, play.look) == ({}, None, None, None)


def test_the_host_may_name_whoever_last_ate_cake():
    play = Sitting("cake", 4).start(first=2).view().play
    assert (play.turn, play.turn_number, play.phase, play.roll) == (2, 1, "roll", None)


def test_otherwise_chance_picks_who_starts():
    games = (Sitting("cake", 3, seed=seed).start(first=None) for seed in range(30))
    assert {game.view().play.turn for game in games} == {0, 1, 2}


def test_the_die_has_two_colours_a_two_two_threes_and_a_four():
    games = (Sitting("cake", 2, seed=seed).start() for seed in range(600))
    faces = Counter(game.do(0, Roll())[0].face for game in games)
    sixths = {face: round(count / 100) for face, count in faces.items()}
    assert sixths == {"yellow": 1, "white": 1, 2: 1, 3: 2, 4: 1}
