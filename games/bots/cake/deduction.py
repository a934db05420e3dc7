"""Works out what a seat can deduce from its own looks and from public facts."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations, permutations, product
from statistics import fmean

from games.rules.cake.pieces import (
    BLANK,
    CRUMBS,
    DRINKS,
    FURNITURE,
    SUSPECTS,
    TIMES,
    Base,
    Solution,
    Token,
)
from games.rules.cake.view import CakeView


def possible_solutions(play: CakeView) -> list[Solution]:
    """Returns every solution that fits this seat's looks and everyone's wrong accusations.

    Each of them fits the same number of deals, so they are all equally likely.
    """
    shown = set(play.seen.values())
    if CRUMBS in shown:
        suspects = [pawn for pawn, base in play.seen.items() if base == CRUMBS]
    else:
        suspects = [pawn for pawn in SUSPECTS if pawn not in play.seen]
    times = [time for time in TIMES if time not in shown]
    drinks = [drink for drink in DRINKS if drink not in shown]
    wrong = {(a.suspect, a.time, a.drink) for a in play.accusations if not a.right}
    return [Solution(*parts) for parts in product(suspects, times, drinks) if parts not in wrong]


def worth_a_look(seen: Mapping[Token, Base], solutions: Sequence[Solution]) -> set[Token]:
    """Returns the unseen tokens whose bases could tell some of these solutions apart."""
    suspects = {solution.suspect for solution in solutions}
    worth: set[Token] = set()
    if len({solution.drink for solution in solutions}) > 1:
        worth.update(FURNITURE)
    if len({solution.time for solution in solutions}) > 1:
        worth.update(SUSPECTS)
    if len(suspects) > 1:
        worth.update(suspects)
    else:
        worth -= suspects
    return worth.difference(seen)


def chance_next_look_solves(seen: Mapping[Token, Base], looked: Collection[Token]) -> float:
    """Estimates the chance that a rival's next new look tells them the solution.

    `looked` holds the tokens that the rival has looked under, and `seen` the bases that this bot
    has seen. The answer depends only on where the crumbs and the blanks are, so it is averaged over
    their possible places. Places that would mean that the rival already knows the solution are left
    out, because the rival would have accused.
    """
    pawns = {pawn for pawn in SUSPECTS if pawn not in looked}
    furniture = {piece for piece in FURNITURE if piece not in looked}
    if len(pawns) > 2 or len(furniture) > 3:
        return 0
    chances = []
    for without_time, without_drink in product(
        _pawns_without_a_time(seen), _furniture_without_a_drink(seen)
    ):
        # The rival need not look under a last pawn that hides no time, because they can deduce
        # whether it hides the crumbs or the blank.
        pawns_done = len(pawns) < 2 and pawns <= without_time
        drinks_left = furniture - without_drink
        if pawns_done and drinks_left:
            chances.append(1 / len(furniture) if len(drinks_left) == 1 else 0)
        elif not pawns_done and not drinks_left:
            chances.append(fmean(pawns - {pawn} <= without_time for pawn in pawns))
        elif not pawns_done:
            chances.append(0)
    return fmean(chances) if chances else 1


def _pawns_without_a_time(seen: Mapping[Token, Base]) -> Iterator[set[Token]]:
    for pair in permutations(SUSPECTS, 2):
        if _fits(seen, SUSPECTS, dict(zip(pair, (CRUMBS, BLANK), strict=True))):
            yield set(pair)


def _furniture_without_a_drink(seen: Mapping[Token, Base]) -> Iterator[set[Token]]:
    for pair in combinations(FURNITURE, 2):
        if _fits(seen, FURNITURE, dict.fromkeys(pair, BLANK)):
            yield set(pair)


def _fits(seen: Mapping[Token, Base], tokens: Sequence[Token], guess: Mapping[Token, Base]) -> bool:
    return all(
        guess.get(token) == (base if base in (CRUMBS, BLANK) else None)
        for token, base in seen.items()
        if token in tokens
    )
