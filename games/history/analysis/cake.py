"""Works out what each player of The Missing Cake could have deduced, turn by turn."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from games.bots.cake.deduction import possible_solutions, worth_a_look
from games.rules.cake.events import Accused, Looked, TurnBegun
from games.rules.cake.pieces import Solution, Token
from games.rules.cake.state import Cake
from games.rules.cake.view import view
from games.rules.contract import Seat, Viewer
from games.tables.timeline import Moment


class Milestone(Struct, frozen=True):
    version: int
    turn: int


class WastedLook(Milestone, frozen=True):
    """A look that could have ruled nothing out, whatever lay under the token."""

    token: Token


class Gamble(Milestone, frozen=True):
    """An accusation. If it `fitted` what the accuser knew, its odds were one in `possible`."""

    possible: int
    fitted: bool
    right: bool


class Inquiry(Struct):
    seat: Seat
    possible: list[int]
    """How many solutions fitted what they knew: at the start, then after each turn until they
    accused.
    """
    wasted: list[WastedLook]
    sure: Milestone | None
    accusation: Gamble | None


class CakeInsight(Struct, frozen=True, tag_field="game", tag="cake"):
    seats: list[Inquiry]


def insight(timeline: Sequence[Moment]) -> CakeInsight:
    start = next(moment.after.play for moment in timeline if moment.after.play)
    seats = range(start.company.size)
    inquiries = [Inquiry(seat, [len(_possible(start, seat))], [], None, None) for seat in seats]
    for moment in timeline:
        if moment.before and moment.before.status == "playing":
            for inquiry in inquiries:
                if inquiry.accusation is None:
                    _follow(inquiry, moment.before.play, moment)
    return CakeInsight(inquiries)


def _follow(inquiry: Inquiry, before: Cake, moment: Moment) -> None:
    seat, version, turn = inquiry.seat, moment.after.version, before.turn.number
    left = inquiry.possible[-1]
    for event in moment.events:
        match event:
            case Accused(seat=accuser) if accuser == seat:
                known = _possible(before, seat)
                fitted = event.named in known
                inquiry.accusation = Gamble(version, turn, len(known), fitted, event.right)
            case Looked(seat=looker) if looker == seat:
                if event.token not in worth_a_look(before.seen[seat], _possible(before, seat)):
                    inquiry.wasted.append(WastedLook(version, turn, event.token))
                left = len(_possible(moment.after.play, seat))
            case Accused(right=False):
                left = len(_possible(moment.after.play, seat))
    inquiry.possible[turn:] = [left]
    if left == 1 and inquiry.sure is None:
        inquiry.sure = Milestone(version, turn)


def _possible(play: Cake, seat: Seat) -> list[Solution]:
    return possible_solutions(view(play, Viewer(seat)))


def feats(timeline: Sequence[Moment]) -> list[Counter[str]]:
    sitters = timeline[-1].after.sitters
    counts, turns = [Counter[str]() for _ in sitters], Counter[Seat]()
    for event in (event for moment in timeline for event in moment.events):
        if isinstance(event, TurnBegun):
            turns[event.seat] += 1
        elif isinstance(event, Accused) and event.right and not sitters[event.seat].bot:
            counts[event.seat].update(solved=1, turns_to_solve=turns[event.seat])
    return counts
