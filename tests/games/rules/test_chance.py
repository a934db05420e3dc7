"""Old games are checked against these very numbers, so they can never change.

They were worked out apart from the code, with
`printf 1:0 | openssl dgst -sha256 -mac HMAC -macopt hexkey:SEED` and a remainder.
"""

from collections import Counter

from games.rules.chance import Chance, seed_hash

SEED = bytes(range(32)).hex()


def test_a_seeds_hash_is_of_its_bytes():
    assert seed_hash(SEED) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"


def test_a_draw_uses_the_whole_digest():
    digest = 0x7BB5573220A3490BB421AD2614D845E4A35C019B4C4076638A5AF62580A9D729
    assert Chance(SEED, 1).below(2**256) == digest


def test_each_draw_of_a_step_takes_the_next_counter():
    chance = Chance(SEED, 1)
    assert [chance.below(10**6) for _ in range(4)] == [433769, 425568, 7579, 181363]


def test_each_step_counts_from_nothing_under_its_own_version():
    assert Chance(SEED, 12).below(10**6) == 728704


def test_a_pick_is_one_draw():
    chance = Chance(SEED, 1)
    assert [chance.pick("abcdef") for _ in range(6)] == list("fcfdbb")


def test_a_shuffle_draws_once_for_each_thing_even_the_last():
    chance = Chance(SEED, 1)
    assert chance.shuffled("abcde") == list("eadcb")
    assert chance.below(10**6) == 838515


def test_every_order_is_about_as_likely():
    orders = Counter(tuple(Chance(SEED, version).shuffled("abc")) for version in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
