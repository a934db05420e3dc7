"""What differs between the versions of the rules."""

import pytest

from games.rules.breadcrumbs import commands as c
from games.rules.breadcrumbs.deck import Entry
from games.rules.breadcrumbs.packs import packed
from games.rules.table import rematch
from games.rules.table.commands import Join, Leave, Rematch
from games.rules.table.state import fold
from tests.games.rules.breadcrumbs.party import OWNER, Party

BICYCLES = packed(
    [Entry("", "Bicycle", ("Bike", "Push bike"), ())] * 3, id="", name="", owner=OWNER
)
every_mode = pytest.mark.parametrize("mode", ["solo", "team", "shout"])


@every_mode
@pytest.mark.parametrize("clue", ["bike", "The BIKES!", "pushbike", "bike 🚲"])
def test_a_clue_cannot_be_an_alias(mode, clue):
    assert Party(mode, pack=BICYCLES).choose().refused(0, c.GiveClue(clue)) == "clue_is_alias"


@pytest.mark.parametrize("clue", ["A bike shed holds it", "biker", "push", "🚲", "?"])
def test_a_clue_can_be_more_or_less_than_an_alias(clue):
    assert Party("solo", pack=BICYCLES).choose().act(0, c.GiveClue(clue))


@every_mode
def test_under_version_1_a_clue_can_be_an_alias(mode):
    assert Party(mode, pack=BICYCLES, version=1).choose().act(0, c.GiveClue("bike"))


def alone_with_a_wrong_guess(**options):
    return Party("solo", 3, bots=(1, 2), first=1, **options).choose().reveal()


def test_a_lone_human_has_no_appeal_at_a_public_table():
    game = alone_with_a_wrong_guess(public=True)
    assert game.offered(0) == ["continue", "move_on"]
    assert game.refused(0, c.MakeAppeal()) == "private_only"


@pytest.mark.parametrize("options", [{"public": False}, {"public": True, "version": 1}])
def test_a_lone_human_rules_for_themselves_in_private_or_under_version_1(options):
    game = alone_with_a_wrong_guess(**options)
    game.act(0, c.MakeAppeal())
    assert game.score()[0] == 3


def test_an_appeal_needs_someone_who_is_still_playing():
    game = Party("solo", 3, bots=(1,), first=1, public=True).choose().reveal()
    game.do(2, Leave())
    assert "appeal" not in game.offered(0)
    game.do(2, Join())
    game.act(0, c.MakeAppeal())
    game.do(2, Leave())
    assert game.score()[0] == 0


def test_the_rematch_of_an_old_table_has_the_latest_rules():
    game = Party("solo", 3, bots=(1, 2), version=1)
    game.do(0, Leave())
    [called] = game.do(0, Rematch())
    assert fold(None, rematch.first_step(game.table, called)).game.version == 2
