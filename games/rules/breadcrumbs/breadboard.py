"""The breadboard, whose five slots hold a round's clues, and the checks on clues and guesses."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from games.rules.breadcrumbs.events import ClueGiven, ClueStruck, StrikeCalled
from games.rules.breadcrumbs.matcher import gives_away, is_one_of, matches, repeats
from games.rules.breadcrumbs.rounds import Rounds
from games.rules.contract import Mover, Seat
from games.rules.refusal import Refusal
from games.rules.text import Text, typed
from games.sentences import sentence

SLOTS = 5


class Clue(Struct, frozen=True):
    """One slot. All of it is public."""

    text: Text
    strikes: tuple[Seat, ...] = ()
    """The seats that called it a bad clue."""
    struck: bool = False
    """It is crossed out, and nothing has taken its place yet."""
    replaced: Text | None = None
    """The struck clue whose place this one took."""
    doubts: tuple[Seat, ...] = ()
    """The seats that called it untrue at the reveal."""


Breadboard = tuple[Clue, ...]


def next_clue(raw: str, board: Breadboard, play: Rounds, mover: Mover) -> ClueGiven:
    slot = len(board) - 1 if board and board[-1].struck else len(board)
    return ClueGiven(slot, fair_clue(raw, said(board), play, mover))


def said(board: Breadboard) -> list[Text]:
    """Every clue given, the struck ones too."""
    return [text for clue in board for text in (clue.replaced, clue.text) if text]


def marked(board: Breadboard, event: ClueGiven | StrikeCalled | ClueStruck) -> Breadboard:
    match event:
        case ClueGiven(slot, text):
            replaced = board[slot].text if slot < len(board) else None
            return (*board[:slot], Clue(text, replaced=replaced))
        case StrikeCalled(seat, slot):
            return changed(board, slot, strikes=(*board[slot].strikes, seat))
        case ClueStruck(slot):
            return changed(board, slot, struck=True)


def changed(board: Breadboard, slot: int, **changes: object) -> Breadboard:
    return (*board[:slot], replace(board[slot], **changes), *board[slot + 1 :])


def may_strike(board: Breadboard, seat: Seat) -> bool:
    """The latest clue can be struck, but only once for each slot."""
    clue = board[-1]
    return not clue.struck and clue.replaced is None and seat not in clue.strikes


def most_would_strike(board: Breadboard, judges: set[Seat]) -> bool:
    return 2 * len(judges.intersection(board[-1].strikes)) > len(judges)


def fair_clue(raw: str, earlier: Iterable[Text], play: Rounds, mover: Mover) -> Text:
    text = typed(raw, author=mover.author, what="clue", limit=mover.limits.clue_length)
    if mover.verdict is not None:
        return text
    clue, phrase, language = str(text.value), play.round.phrase, play.holder.language
    if any(given.value and repeats(clue, given.value, language) for given in earlier):
        raise Refusal("repeated_clue", sentence("You have given that clue already."))
    if gives_away(clue, phrase.text.value or "", language):
        raise Refusal("clue_contains_phrase", sentence("A clue cannot contain the secret phrase."))
    if not play.rulings.alias_as_clue and is_one_of(clue, phrase.answers, language):
        raise Refusal("clue_is_alias", sentence("That is another name for the secret phrase."))
    return text


def judged_guess(raw: str, play: Rounds, mover: Mover) -> tuple[Text, bool]:
    text = typed(raw, author=mover.author, what="guess", limit=mover.limits.guess_length)
    if mover.verdict is not None:
        return text, mover.verdict
    return text, matches(str(text.value), play.round.phrase.answers, play.holder.language)
