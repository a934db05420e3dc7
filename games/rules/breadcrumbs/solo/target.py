"""The four target cards, which say who should guess right for the cluegiver to score."""

from typing import Literal, get_args

from msgspec import Struct

from games.rules.breadcrumbs.commands import ChooseTarget
from games.rules.contract import Seat
from games.rules.refusal import Refusal
from games.sentences import sentence

Kind = Literal["exactly_one", "all_but_one", "how_many", "who"]
TARGET_CARDS: tuple[Kind, ...] = get_args(Kind)


class Target(Struct, frozen=True):
    """A target. `count` is the choice on a how-many card, and `seats` the choice on a who card."""

    kind: Kind
    count: int | None = None
    seats: tuple[Seat, ...] | None = None


def is_hit(target: Target, right: set[Seat], guessers: list[Seat]) -> bool:
    match target.kind:
        case "exactly_one":
            return len(right) == 1
        case "all_but_one":
            return len(right) == len(guessers) - 1
        case "how_many":
            return len(right) == target.count
        case "who":
            return right == set(target.seats or ())


def chosen(kind: Kind, choice: ChooseTarget, guessers: list[Seat]) -> Target:
    if (kind == "how_many") != (choice.count is not None):
        # Translators: “count” is the name of a field in the API, and stays in English.
        detail = sentence("Give “count” for a how-many target, and for no other.")
        raise Refusal("bad_choice", detail)
    if kind != "who":
        if choice.seats:
            # Translators: “seats” is the name of a field in the API, and stays in English.
            raise Refusal("bad_choice", sentence("Give “seats” only for a who target."))
        return Target(kind, count=choice.count)
    seats = choice.seats or ()
    if not seats or not set(seats) < set(guessers) or len(set(seats)) < len(seats):
        raise Refusal("bad_choice", sentence("Choose at least one guesser and not all, each once."))
    return Target(kind, seats=tuple(sorted(seats)))
