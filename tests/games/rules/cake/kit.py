"""What the tests of every game, in test_contract.py, need in order to play The Missing Cake."""

from msgspec.structs import asdict, replace

from games.rules.cake import events as e
from games.rules.cake.commands import Accuse, EndTurn, Look, Move, Roll
from games.rules.cake.pieces import DRINKS, FURNITURE, SUSPECTS, TIMES, TOKENS, Solution
from tests.support.kit import Kit


def fill(sitting, seat, action, rng):
    """Mostly declines to accuse. It is offered at every step, and would end every game at once."""
    if action.type != "accuse":
        return {}
    if rng.random() > 0.03:
        return None
    return asdict(sitting.table.play.solution) if rng.random() < 0.25 else {}


def strays(sitting, rng):
    spaces = list(sitting.table.play.board.spaces)
    pawn = rng.choice(SUSPECTS)
    return [
        Roll(),
        EndTurn(),
        Look(rng.choice(SUSPECTS)),
        Look(rng.choice(FURNITURE)),
        Look("crumbs"),
        *(Move(pawn, space) for space in rng.sample(spaces, 6)),
        Move(pawn, rng.choice(list(sitting.truth.pawns.values()))),
        Move(pawn, "nowhere"),
        Move("desk", rng.choice(spaces)),
        Accuse(pawn, rng.choice(TIMES), rng.choice(DRINKS)),
        Accuse(pawn, rng.choice(DRINKS), rng.choice(TIMES)),
    ]


def disguise(sitting, seat, rng):
    """Gives the same moves over another deal that shows this viewer the same bases and results."""
    events = [event for step in sitting.steps for event in step]
    if sitting.table.ended or not any(isinstance(event, e.BasesDealt) for event in events):
        return sitting.steps
    accusations = [event for event in events if isinstance(event, e.Accused)]
    known = {ev.token: ev.base for ev in events if isinstance(ev, e.Looked) and ev.seat == seat}
    for own in (accused for accused in accusations if accused.seat == seat):
        known |= {"time": own.glimpse.time, "drink": own.glimpse.drink}
        known[own.named.suspect] = own.glimpse.base

    while True:
        deal = _hide(rng, known, "time", TIMES, SUSPECTS, ["crumbs", "blank"])
        deal |= _hide(rng, known, "drink", DRINKS, FURNITURE, ["blank", "blank"])
        culprit = next(pawn for pawn in SUSPECTS if deal[pawn] == "crumbs")
        solution = Solution(culprit, deal["time"], deal["drink"])
        if all(accused.named != solution for accused in accusations):
            return [[_over(deal, event) for event in step] for step in sitting.steps]


def _hide(rng, known, centre, clues, tokens, extras):
    """Deals the bases of one colour again, leaving the known ones where they lie."""
    places = {place: known[place] for place in (centre, *tokens) if place in known}
    if centre not in places:
        places[centre] = rng.choice([clue for clue in clues if clue not in places.values()])
    left = [*clues, *extras]
    for base in places.values():
        left.remove(base)
    rng.shuffle(left)
    return places | dict(zip([t for t in tokens if t not in places], left, strict=True))


def _over(deal, event):
    match event:
        case e.BasesDealt():
            return e.BasesDealt(deal["time"], deal["drink"], {t: deal[t] for t in TOKENS})
        case e.Looked(token=token):
            return replace(event, base=deal[token])
        case e.Accused(named=named):
            return replace(
                event, glimpse=e.Glimpse(deal["time"], deal["drink"], deal[named.suspect])
            )
    return event


KITS = [Kit("cake", "cake", {}, fill, strays, disguise)]
