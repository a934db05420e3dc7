import pytest

from games.rules.breadcrumbs import commands as c
from games.rules.breadcrumbs.solo.target import Target
from games.rules.table.commands import Join, Start
from tests.games.rules.breadcrumbs.party import Party


def test_it_takes_three_to_eight_players():
    assert Party("solo", 2, first=None).refusal(0, Start()) == "too_few_players"
    assert Party("solo", 3).table.status == "playing"
    assert Party("solo", 8, first=None).refusal(8, Join()) == "table_full"


def test_only_the_cluegiver_sees_the_card_and_chooses():
    game = Party("solo", first=2)
    assert len(game.seen_by(2).card) == 3
    assert [game.seen_by(seat).card for seat in (0, 1, 3, None)] == [None] * 4
    assert game.refused(0, c.ChoosePhrase(0)) == "not_your_turn"
    assert game.refused(2, c.ChoosePhrase(3)) == "bad_choice"


def test_the_chosen_phrase_is_the_cluegivers_secret():
    game = Party("solo")
    game.act(0, c.ChoosePhrase(2))
    assert game.seen_by(0).phrase == game.seen_by(0).card[2]
    assert game.seen_by(1).phrase is game.public.phrase is None


def test_the_phrase_comes_first_then_the_target_then_the_clues():
    game = Party("solo")
    assert (game.offered(0), game.truth.target) == (["choose_phrase"], None)
    game.act(0, c.ChoosePhrase(0))
    assert game.offered(0) == ["choose_target"]
    assert Party("solo").choose().offered(0) == ["give_clue"]


def test_with_two_guessers_nothing_is_drawn_and_all_know_the_target():
    game = Party("solo", 3)
    game.act(0, c.ChoosePhrase(0))
    assert (game.public.phase, game.public.target) == ("clue", Target("exactly_one"))


def test_with_more_guessers_any_of_the_four_targets_may_be_drawn():
    games = [Party("solo", seed=seed).each([0], c.ChoosePhrase(0)) for seed in range(30)]
    drawn = {game.truth.target.kind for game in games}
    assert drawn == {"exactly_one", "all_but_one", "how_many", "who"}


@pytest.mark.parametrize("kind", ["exactly_one", "all_but_one", "how_many", "who"])
def test_every_target_takes_one_step_and_looks_the_same_to_the_guessers(kind):
    game = Party("solo").draw_target(kind)
    assert (game.seen_by(1).phase, game.seen_by(1).target) == ("choose_target", None)
    assert game.seen_by(0).target.kind == kind


@pytest.mark.parametrize(
    ("kind", "choice"),
    [
        ("how_many", {}),
        ("how_many", {"count": 0}),
        ("how_many", {"count": 3}),
        ("how_many", {"count": 1, "seats": (1,)}),
        ("who", {}),
        ("who", {"seats": ()}),
        ("who", {"seats": (1, 2, 3)}),
        ("who", {"seats": (0,)}),
        ("who", {"seats": (1, 1)}),
        ("who", {"seats": (9,)}),
        ("exactly_one", {"count": 1}),
        ("all_but_one", {"seats": (1,)}),
    ],
)
def test_a_choice_must_fit_its_card_and_be_neither_nobody_nor_everybody(kind, choice):
    game = Party("solo").draw_target(kind)
    assert game.refused(0, c.ChooseTarget(**choice)) == "bad_choice"


def test_the_choice_cannot_be_changed():
    game = Party("solo").choose("how_many", count=2)
    assert game.refused(0, c.ChooseTarget(count=1)) == "not_now"


def test_the_role_goes_round_the_table_and_each_round_starts_clean():
    game, cluegivers = Party("solo", first=2), []
    for _ in range(5):
        cluegivers.append(game.cluegiver)
        game.choose().reveal().score()
    assert cluegivers == [2, 3, 0, 1, 2]
    assert (game.public.round, game.public.clues, game.public.guesses) == (6, (), [])
