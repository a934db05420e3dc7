from itertools import chain

import pytest
from msgspec.structs import replace

from games.rules.breadcrumbs.deck import STANDARD
from games.rules.breadcrumbs.draw_pile import Holder
from games.rules.chance import Chance
from games.rules.table.commands import Abandon, Rematch
from games.rules.table.rematch import first_step
from games.rules.table.roles import SITE
from games.rules.table.state import fold
from tests.games.rules.breadcrumbs.party import Party, pack_of


def draws(holder, count):
    for step in range(count):
        drawn, card = holder.draw(Chance("00" * 32, step))
        holder = holder.after(drawn)
        assert len(holder.drawn) < holder.size
        yield [phrase.text.value for phrase in card]


def test_no_card_comes_again_until_the_deck_is_used_up():
    cards = list(map(tuple, draws(Holder(STANDARD, None), 400)))
    assert len(set(cards[:200])) == len(set(cards[200:])) == 200


@pytest.mark.parametrize("size", [3, 4, 5, 6, 7, 50])
def test_no_phrase_comes_again_until_the_pack_is_used_up_or_twice_on_a_card(size):
    cards = list(draws(Holder(STANDARD, pack_of(size)), size * 2))
    assert {len(set(card)) for card in cards} == {3}
    phrases = list(chain(*cards))
    assert {len(set(phrases[n : n + size])) for n in range(0, len(phrases), size)} == {size}


def test_the_largest_pack_deals_too():
    assert len(set(chain(*draws(Holder(STANDARD, pack_of(5000)), 20)))) == 60


def test_what_was_drawn_from_a_pack_that_has_since_shrunk_does_not_jam_it():
    setup = Party("solo", pack=pack_of(3), first=None).table.setup(0)
    assert Holder.of(replace(setup, drawn=(7, 1, 9))).drawn == (1,)
    assert Holder.of(replace(setup, drawn=(7, 1, 0, 2))).drawn == ()


@pytest.mark.parametrize("mode", ["solo", "team", "shout"])
def test_rematches_carry_on_through_the_same_pack(mode):
    game, seen = Party(mode, pack=pack_of(12)), set()
    for _ in range(4):
        seen.update(game.truth.card)
        game.do(SITE, Abandon("test"))
        [called] = game.do(0, Rematch())
        game.table = fold(None, first_step(game.table, called))
        game.start()
    assert len(seen) == 12
