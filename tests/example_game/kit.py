from tests.example_game.rules import CUPS, CoinHidden, Lift
from tests.support.kit import Kit


def fill(sitting, seat, action, rng):
    return {"remark": "Here goes"}


def strays(sitting, rng):
    return [Lift(cup, "Here goes") for cup in (-1, *CUPS)]


def disguise(sitting, seat, rng):
    """The coin could be under any cup that has not been lifted."""
    elsewhere = CoinHidden(rng.choice(sitting.table.play.cups_left))
    return [[elsewhere if type(e) is CoinHidden else e for e in step] for step in sitting.steps]


KIT = Kit("coin", "coin", {}, fill, strays, disguise)
