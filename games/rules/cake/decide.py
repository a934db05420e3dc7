"""Turns commands into events, and deals the bases."""

from games.rules.cake import commands as c
from games.rules.cake import events as e
from games.rules.cake.pieces import BLANK, CRUMBS, DIE, DRINKS, TIMES, TOKENS, Solution
from games.rules.cake.state import Cake
from games.rules.chance import Chance
from games.rules.contract import Command, Event, Mover


def decide(play: Cake, command: Command, mover: Mover) -> list[Event]:
    seat = mover.seat
    match command:
        case c.Roll():
            return [e.DieRolled(seat, mover.chance.pick(DIE))]
        case c.Look(token):
            return [e.Looked(seat, token, play.bases[token])]
        case c.Move(pawn, to):
            moved = e.PawnMoved(seat, pawn, play.moves[pawn][to])
            lifted = play.board.look_from(to, pawn)
            return [moved, e.Looked(seat, lifted, play.bases[lifted])] if lifted else [moved]
        case c.Accuse(suspect, time, drink) if truth := play.solution:
            named = Solution(suspect, time, drink)
            glimpse = e.Glimpse(truth.time, truth.drink, play.bases[suspect])
            return [e.Accused(seat, named, named == truth, glimpse)]
        case c.EndTurn():
            return [e.TurnEnded(seat)]
    raise TypeError(f"The Missing Cake never offers {command.type}")


def time_out(play: Cake) -> list[Event]:
    return [e.TurnEnded(play.turn.seat)]


def follow(play: Cake, chance: Chance) -> Event | None:
    if play.solution is None:
        return deal(chance)
    if play.turn.phase == "over":
        return e.TurnBegun(play.standing[0], play.turn.number + 1)
    return None


def deal(chance: Chance) -> e.BasesDealt:
    """One time and one drink go to the centre. The other white bases go under the pawns, and the
    other yellow ones under the furniture."""
    time = chance.pick(TIMES)
    white = chance.shuffled([*(other for other in TIMES if other != time), CRUMBS, BLANK])
    drink = chance.pick(DRINKS)
    yellow = chance.shuffled([*(other for other in DRINKS if other != drink), BLANK, BLANK])
    return e.BasesDealt(time, drink, dict(zip(TOKENS, white + yellow, strict=True)))
