"""What the three modes share: rounds, each with a cluegiver, a card and a secret phrase."""

from collections.abc import Iterable
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from games.rules.breadcrumbs import commands as c
from games.rules.breadcrumbs.deck import Phrase
from games.rules.breadcrumbs.draw_pile import Card, Holder
from games.rules.breadcrumbs.events import PackLost, RoundBegun, RoundSkipped
from games.rules.breadcrumbs.rulings import Rulings
from games.rules.chance import Chance
from games.rules.contract import Action, Command, Company, Event, Play, Result, Seat, Viewer
from games.rules.refusal import Refusal
from games.sentences import sentence

PACK_LOST = Result((), "pack_erased")
MOST_SECONDS_TO_REVIEW = 6 * 3600


class BaseRound(Struct, frozen=True):
    number: int
    cluegiver: Seat
    phase: str
    card: Card = ()
    choice: int | None = None

    @property
    def phrase(self) -> Phrase:
        assert self.choice is not None, "no phrase has been chosen"
        return self.card[self.choice]

    @property
    def erased(self) -> bool:
        """Whether the round's phrase has been erased.

        Only `decide` may ask. `evolve` must give the same state whether or not text is erased
        later.
        """
        at_stake = self.card if self.choice is None else [self.phrase]
        return any(phrase.text.value is None for phrase in at_stake)

    @property
    def choosing(self) -> Action:
        return Action("choose_phrase", {"index": list(range(len(self.card)))})


class Rounds(Play, frozen=True):
    rulings: Rulings
    holder: Holder
    points_to_win: int
    scores: tuple[int, ...]
    round: BaseRound
    pack_lost: bool = False

    @property
    def guessers(self) -> list[Seat]:
        return [seat for seat in range(self.company.size) if seat != self.round.cluegiver]

    @property
    def human_guessers(self) -> set[Seat]:
        return set(self.company.humans) - {self.round.cluegiver}

    @property
    def seconds_to_review(self) -> int | None:
        """The time for looking over the guesses, which is less than a long move's."""
        timer = self.company.timer_seconds
        return timer and min(timer, MOST_SECONDS_TO_REVIEW)

    @property
    def cluegivers(self) -> list[Seat]:
        return able_to_give_clues(self.company, self.holder)

    @property
    def cluegiver_lacks_clues(self) -> bool:
        """Whether a bot is standing in for the cluegiver, and has no clues for this pack."""
        return self.round.cluegiver not in self.cluegivers


P = TypeVar("P", bound=Rounds)


def able_to_give_clues(company: Company, holder: Holder) -> list[Seat]:
    return [seat for seat in range(company.size) if holder.suits_bots or seat in company.humans]


def next_after(seat: Seat, seats: Iterable[Seat]) -> Seat:
    """The first of `seats` that comes after `seat`, going round the table."""
    return min(seats, key=lambda other: (other <= seat, other))


def deal(play: Rounds, cluegiver: Seat, chance: Chance) -> Event:
    card = play.holder.draw(chance)
    return RoundBegun(play.round.number + 1, cluegiver, *card) if card else PackLost()


def dealt(play: P, event: RoundBegun | RoundSkipped | PackLost) -> P:
    match event:
        case RoundBegun(number, cluegiver, drawn, phrases):
            begun = type(play.round)(number, cluegiver, "choose_phrase", phrases)
            return replace(play, round=begun, holder=play.holder.after(drawn))
        case RoundSkipped():
            return replace(play, round=replace(play.round, phase="over"))
        case PackLost():
            return replace(play, pack_lost=True)


def facts(shown: BaseRound, viewer: Viewer, *, face_up: bool) -> dict[str, Any]:
    """The fields that a round has in every mode's view."""
    in_on_it = viewer.shares_secrets_of(shown.cluegiver)
    sees_phrase = shown.choice is not None and (in_on_it or face_up)
    return {
        "round": shown.number,
        "phase": shown.phase,
        "cluegiver": shown.cluegiver,
        "card": [phrase.text for phrase in shown.card] if in_on_it else None,
        "phrase": shown.phrase.text if sees_phrase else None,
    }


def wrong_role(play: Rounds, command: Command, seat: Seat) -> Refusal | None:
    giving = seat == play.round.cluegiver
    if isinstance(command, c.FOR_THE_CLUEGIVER) and not giving:
        return Refusal("not_your_turn", sentence("Only the cluegiver can do that."))
    if isinstance(command, c.FOR_GUESSERS) and giving:
        return Refusal("not_your_turn", sentence("Only a guesser can do that."))
    return None
