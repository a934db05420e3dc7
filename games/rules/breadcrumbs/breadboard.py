"""The five slots that clues are laid in."""

from msgspec import Struct
from msgspec.structs import replace

from games.rules.breadcrumbs.deck import Phrase
from games.rules.breadcrumbs.matcher import gives_away, matches, repeats
from games.rules.contract import Mover, Seat
from games.rules.refusal import Refusal
from games.rules.text import Text, typed

SLOTS = 5


class Clue(Struct, frozen=True):
    """One slot. All of it is public."""

    text: Text
    strikes: tuple[Seat, ...] = ()
    """Who called it a bad clue."""
    struck: bool = False
    """It is crossed out, and nothing has taken its place yet."""
    replaced: Text | None = None
    """The struck clue whose place this one took."""
    doubts: tuple[Seat, ...] = ()
    """Who called it untrue at the reveal."""


Breadboard = tuple[Clue, ...]


def next_slot(board: Breadboard) -> int:
    return len(board) - 1 if board and board[-1].struck else len(board)


def laid(board: Breadboard, slot: int, text: Text) -> Breadboard:
    replaced = board[slot].text if slot < len(board) else None
    return (*board[:slot], Clue(text, replaced=replaced))


def changed(board: Breadboard, slot: int, **changes: object) -> Breadboard:
    return (*board[:slot], replace(board[slot], **changes), *board[slot + 1 :])


def may_strike(board: Breadboard, seat: Seat) -> bool:
    """The latest clue can be struck, but only once for each slot."""
    clue = board[-1]
    return not clue.struck and clue.replaced is None and seat not in clue.strikes


def fair_clue(raw: str, board: Breadboard, phrase: Phrase, mover: Mover) -> Text:
    text = typed(raw, author=mover.author, what="clue", limit=mover.limits.clue_length)
    clue = str(text.value)
    earlier = [said.value for slot in board for said in (slot.text, slot.replaced) if said]
    if any(said and repeats(clue, said) for said in earlier):
        raise Refusal("repeated_clue", "You have given that clue already.")
    if gives_away(clue, phrase.text.value or ""):
        raise Refusal("clue_contains_phrase", "A clue cannot contain the secret phrase.")
    return text


def judged_guess(raw: str, phrase: Phrase, mover: Mover) -> tuple[Text, bool]:
    text = typed(raw, author=mover.author, what="guess", limit=mover.limits.guess_length)
    return text, matches(str(text.value), phrase.answers)
