from collections import Counter

from msgspec import Struct

from tests.example_game.rules import CupLifted


class CoinInsight(Struct, frozen=True, tag_field="game", tag="coin"):
    cups_lifted: int


def insight(moments):
    return CoinInsight(len(moments[-1].after.play.lifted))


def feats(moments):
    counts = [Counter() for _ in moments[-1].after.sitters]
    for moment in moments:
        if isinstance(moment.events[0], CupLifted):
            counts[moment.before.play.mover]["cups_lifted"] += 1
    return counts
