"""What Team and Shout It Out have in common."""

import pytest

from games.rules.breadcrumbs import commands as c
from games.rules.table.commands import ChooseTeam, Join, Start
from tests.games.rules.breadcrumbs.party import Party

pytestmark = pytest.mark.parametrize("mode", ["team", "shout"])


def test_it_takes_four_to_twelve_players_in_sides_that_differ_by_one_at_most(mode):
    assert Party(mode, 3, first=None).refusal(0, Start()) == "too_few_players"
    assert Party(mode, 12, first=None).refusal(12, Join()) == "table_full"
    assert [seat.team for seat in Party(mode, 5).view().seats] == [0, 1, 0, 1, 0]
    lopsided = Party(mode, first=None).each([1], ChooseTeam(0))
    assert lopsided.refusal(0, Start()) == "uneven_teams"


def test_the_cluegiver_alone_sees_the_card_and_the_phrase_and_has_no_target(mode):
    game = Party(mode).choose()
    assert (game.seen_by(0).phrase, game.truth.target) == (game.seen_by(0).card[0], None)
    for seat in (1, 2, None):
        assert game.seen_by(seat).card is game.seen_by(seat).phrase is None


def test_teams_alternate_whoever_scored_and_the_role_goes_round_each(mode):
    game, cluegivers = Party(mode, 5, first=3), []
    for team in (0, 0, 1, 1, 0):
        cluegivers.append(game.cluegiver)
        game.point_for(team)
    assert cluegivers == [3, 4, 1, 0, 3]


def test_turns_follow_the_teams_that_players_chose(mode):
    game = Party(mode, first=None).each([1], ChooseTeam(0)).each([2], ChooseTeam(1)).start()
    assert [game.point_for(team).cluegiver for team in (0, 1, 0)] == [2, 1, 3]


def test_three_points_win_for_the_whole_team(mode):
    game = Party(mode).point_for(1).point_for(0).point_for(1)
    assert (game.public.scores, game.result) == ((1, 2), None)
    assert game.point_for(1).result == ((1, 3), "points")


def test_the_last_round_shows_its_phrase_but_not_the_rest_of_the_card(mode):
    game = Party(mode)
    phrase = game.truth.card[0]
    last = game.point_for(1).seen_by(2).last_round
    assert (last.phrase, last.card, last.winner, last.scores) == (phrase, None, 1, (0, 1))


def test_handing_over_deals_the_team_mate_a_card_that_nobody_else_has_seen(mode):
    game = Party(mode)
    thrown_away = game.seen_by(0).card
    game.wait(50)
    game.act(0, c.MakeCluegiver(2))
    assert (game.cluegiver, game.public.round, game.seconds_left) == (2, 1, 60)
    assert set(game.seen_by(2).card).isdisjoint(thrown_away)
    assert game.seen_by(0).card is None
    assert "guess" in game.choose().clue().offered(0)


def test_the_role_is_handed_only_to_a_team_mate_once_a_round_before_choosing(mode):
    game = Party(mode)
    assert game.refused(0, c.MakeCluegiver(1)) == "bad_choice"
    assert game.refused(2, c.MakeCluegiver(2)) == "not_your_turn"
    assert game.each([0], c.MakeCluegiver(2)).refused(2, c.MakeCluegiver(0)) == "not_now"
    assert Party(mode).choose().refused(0, c.MakeCluegiver(2)) == "not_now"


def test_handing_over_costs_nobody_else_their_turn(mode):
    game = Party(mode, 6).each([0], c.MakeCluegiver(4))
    assert game.point_for(0).point_for(0).cluegiver == 2


def test_a_cluegiver_who_does_not_choose_gives_the_other_team_the_point(mode):
    game = Party(mode).time_out()
    last = game.public.last_round
    assert (last.winner, last.outcome, last.phrase) == (1, "cluegiver_timed_out", None)
    assert game.table.sitters[0].misses == 1


def test_a_teams_channel_is_for_its_guessers(mode):
    game = Party(mode).choose().clue()
    assert (game.view(0).chat.reads, game.view(0).chat.writes) == (("table",), ())
    assert "team" not in game.view().chat.reads
    for seat in (1, 2, 3):
        assert game.view(seat).chat.reads == game.view(seat).chat.writes == ("table", "team")
