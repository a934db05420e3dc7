import pytest
from msgspec import Struct
from msgspec.structs import asdict

from games.rules.breadcrumbs import commands as c
from games.rules.table.commands import Leave, Start
from games.rules.table.state import fold
from games.rules.text import Text
from tests.games.rules.breadcrumbs.party import OWNER, WRONG, Party, pack_of

BARE, WITH_CLUES = pack_of(9), pack_of(9, clues=("a hint",))
every_mode = pytest.mark.parametrize("mode", ["solo", "team", "shout"])
in_teams = pytest.mark.parametrize("mode", ["team", "shout"])


def erase_the_pack(game, since=0):
    game.table = None
    for events in (*game.steps[:since], *(_erased(tuple(step)) for step in game.steps[since:])):
        game.table = fold(game.table, events)
    return game


def _erased(value):
    if isinstance(value, Text) and value.author == OWNER:
        return Text(None, OWNER)
    if isinstance(value, Struct):
        return type(value)(**{name: _erased(field) for name, field in asdict(value).items()})
    return tuple(map(_erased, value)) if isinstance(value, tuple) else value


@every_mode
def test_a_packs_phrases_and_aliases_are_its_owners_text(mode):
    card = Party(mode, pack=BARE).table.play.round.card
    assert {text.author for phrase in card for text in (phrase.text, *phrase.aliases)} == {OWNER}


def test_a_packs_alias_is_a_right_guess():
    game = Party("shout", pack=BARE).choose()
    game.act(1, c.MakeGuess(game.phrase.replace("item", "alias")))
    assert game.public.scores == (0, 1)


@pytest.mark.parametrize(("pack", "order"), [(BARE, [3, 0, 3]), (WITH_CLUES, [1, 2, 3])])
def test_in_solo_a_bot_without_clues_is_passed_over(pack, order):
    game = Party("solo", bots={1, 2}, pack=pack, first=1)
    assert [game.cluegiver, game.time_out().cluegiver, game.time_out().cluegiver] == order


@in_teams
def test_in_a_team_a_bot_without_clues_is_passed_over_and_cannot_be_handed_the_role(mode):
    game = Party(mode, bots={1, 2}, pack=BARE, first=2)
    assert game.offered(0) == ["choose_phrase"]
    assert [game.point_for(team).cluegiver for team in (0, 1, 0)] == [3, 0, 3]


def test_solo_cannot_start_with_nobody_to_give_clues():
    game = Party("solo", bots={1, 2, 3}, pack=BARE, first=None, sit=False)
    assert game.refusal(0, Start()) == "unplayable"


@in_teams
def test_a_team_with_nobody_to_give_clues_cannot_start(mode):
    assert Party(mode, bots={1, 3}, pack=BARE, first=None).refusal(0, Start()) == "unplayable"
    assert Party(mode, bots={1, 3}, pack=WITH_CLUES).table.status == "playing"


@in_teams
def test_a_team_that_loses_its_last_cluegiver_forfeits(mode):
    game = Party(mode, pack=BARE).each([1], Leave())
    assert game.result is None
    assert game.each([3], Leave()).result == ((0, 2), "forfeit")


def test_a_solo_round_that_a_bot_inherits_before_any_clue_is_skipped():
    game = Party("solo", pack=BARE).choose().each([0], Leave())
    assert (game.public.round, game.cluegiver, game.public.last_round) == (2, 1, None)


def test_a_solo_round_that_a_bot_inherits_later_goes_to_a_last_guess():
    game = Party("solo", pack=BARE).choose().clue().each([0], Leave()).waits(1, 2, 3)
    assert game.public.last_call
    assert game.right(1).wrong(2, 3).score() == (0, 3, 0, 0)


@in_teams
def test_a_teams_round_that_a_bot_inherits_goes_to_the_opponents(mode):
    last = Party(mode, pack=BARE).choose().each([0], Leave()).public.last_round
    assert (last.winner, last.outcome) == (1, "cluegiver_timed_out")


def test_loaves_on_a_clue_already_given_still_count_when_a_bot_inherits():
    game = Party("team", pack=BARE).choose().clue().each([0], Leave()).wrong(1).right(2)
    assert game.public.scores == (1, 0)


@every_mode
def test_a_guess_is_never_judged_against_an_erased_phrase(mode):
    game = erase_the_pack(Party(mode, pack=BARE).choose().clue())
    game.act(1, c.MakeGuess(WRONG))
    assert (game.table.status, game.result) == ("abandoned", ((), "pack_erased"))
    assert not game.public.guesses
    assert not any(game.public.scores)


@every_mode
def test_an_erased_pack_ends_a_game_that_is_only_starting(mode):
    game = erase_the_pack(Party(mode, pack=BARE, first=None)).start()
    assert (game.result, game.public.round) == (((), "pack_erased"), 0)


def test_guesses_judged_before_the_erasure_are_still_scored():
    game = erase_the_pack(Party("solo", pack=BARE).choose().reveal(1))
    assert game.score() == (3, 3, 0, 0)
    assert game.result == ((), "pack_erased")


@every_mode
def test_a_round_that_loses_only_its_card_is_skipped_and_play_goes_on(mode):
    game = erase_the_pack(Party(mode, pack=BARE), since=-1)
    game.act(0, c.ChoosePhrase(0))
    assert (game.public.round, game.cluegiver, game.result) == (2, 1, None)
