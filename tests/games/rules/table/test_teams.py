from games.rules.table import commands as c
from tests.games.rules.table.tables import cake
from tests.support.sitting import Sitting


def teams(sitting):
    return [seat.team for seat in sitting.view().seats]


def test_a_game_without_teams_has_none_to_choose():
    sitting = cake()
    assert teams(sitting) == [None] * 3
    assert sitting.refusal(0, c.ChooseTeam(0)) == sitting.refusal(0, c.ShuffleTeams()) == "no_teams"


def test_each_newcomer_joins_the_smaller_team(sides):
    sitting = Sitting(sides, 3)
    sitting.do(0, c.ChooseTeam(1))
    sitting.do(0, c.AddBot())
    sitting.do(0, c.AddLocalSeat("Kit"))
    assert teams(sitting) == [1, 1, 0, 0, 0]


def test_a_player_moves_their_own_seats_and_the_host_any(sides):
    sitting = Sitting(sides, 3)
    sitting.do(1, c.AddLocalSeat("Kit"))
    sitting.do(1, c.ChooseTeam(0, seat=3))
    sitting.do(0, c.ChooseTeam(1, seat=2))
    assert teams(sitting) == [0, 1, 1, 0]
    assert sitting.refusal(1, c.ChooseTeam(0, seat=2)) == "bad_choice"
    assert sitting.refusal(1, c.ChooseTeam(2)) == "bad_choice"
    assert sitting.refusal(9, c.ChooseTeam(0)) == "not_seated"
    assert Sitting(sides, 2, sit=False).refusal(0, c.ChooseTeam(0)) == "not_seated"


def test_teams_must_be_nearly_even_to_start_and_then_stay_fixed(sides):
    sitting = Sitting(sides, 4)
    sitting.do(1, c.ChooseTeam(0))
    assert sitting.refusal(0, c.Start()) == "uneven_teams"
    sitting.do(0, c.AddBot())
    assert sitting.start().refusal(1, c.ChooseTeam(1)) == "already_started"


def test_the_hosts_shuffle_is_even_and_by_chance(sides):
    assert Sitting(sides, 4).refusal(1, c.ShuffleTeams()) == "not_host"
    shuffles = set()
    for seed in range(40):
        sitting = Sitting(sides, 4, seed=seed)
        sitting.do(1, c.ChooseTeam(0))
        sitting.do(0, c.ShuffleTeams())
        shuffles.add(tuple(teams(sitting)))
    assert len(shuffles) == 6
    assert {sum(shuffle) for shuffle in shuffles} == {2}


def test_changing_the_way_to_play_deals_the_teams_again_if_everyone_fits(sides):
    sitting = Sitting(sides, 4)
    assert sitting.refusal(0, c.SetOptions({"teams": 0})) == "table_full"
    sitting.do(1, c.Leave())
    sitting.do(0, c.SetOptions({"teams": 0}))
    assert (teams(sitting), sitting.view().max_seats) == ([None] * 3, 3)
    sitting.do(0, c.SetOptions({"teams": 2}))
    assert teams(sitting) == [0, 1, 0]
