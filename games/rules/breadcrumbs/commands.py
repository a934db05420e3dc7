from games.rules.contract import Command, Seat


class ChoosePhrase(Command, frozen=True, tag="choose_phrase"):
    index: int


class ChooseTarget(Command, frozen=True, tag="choose_target"):
    """With `count` for a how-many card, `seats` for a who card, and neither for the others."""

    count: int | None = None
    seats: tuple[Seat, ...] | None = None


class GiveClue(Command, frozen=True, tag="give_clue"):
    text: str


class MakeGuess(Command, frozen=True, tag="guess"):
    text: str


class Wait(Command, frozen=True, tag="wait"):
    """Keep your guess for a later clue."""


class Strike(Command, frozen=True, tag="strike"):
    """Call the latest clue a bad one or, at the reveal, call any clue untrue."""

    clue: int


class MakeAppeal(Command, frozen=True, tag="appeal"):
    """Ask the table to accept your near miss."""


class Vote(Command, frozen=True, tag="vote"):
    seat: Seat
    accept: bool


class Continue(Command, frozen=True, tag="continue"):
    """You have seen the reveal."""


class MoveOn(Command, frozen=True, tag="move_on"):
    """As host, score the round without waiting for everyone."""


COMMANDS = (
    ChoosePhrase,
    ChooseTarget,
    GiveClue,
    MakeGuess,
    Wait,
    Strike,
    MakeAppeal,
    Vote,
    Continue,
    MoveOn,
)
