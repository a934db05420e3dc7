"""Says what a detective may do on their turn, and why a command is refused."""

from games.rules.cake import commands as c
from games.rules.cake.pieces import DRINKS, FURNITURE, SUSPECTS, TIMES, TOKENS, piece_name
from games.rules.cake.state import Cake, Turn
from games.rules.cake.walking import paths
from games.rules.contract import Action, Command, Decision, Seat, Voice
from games.rules.refusal import Refusal
from games.sentences import Sentence, counted, sentence

SECONDS_TO_END_A_TURN = 600
ROLL, END_TURN = Action("roll"), Action("end_turn")
LOOK_UNDER_FURNITURE = Action("look", {"token": FURNITURE})
LOOK_UNDER_A_PAWN = Action("look", {"token": SUSPECTS})
ACCUSE = Action("accuse", {"suspect": SUSPECTS, "time": TIMES, "drink": DRINKS})


def actions(play: Cake, seat: Seat) -> list[Action]:
    if seat != play.turn.seat:
        return []
    match play.turn.phase:
        case "roll":
            return [ROLL, ACCUSE]
        case "look":
            yellow = play.turn.roll == "yellow"
            return [LOOK_UNDER_FURNITURE if yellow else LOOK_UNDER_A_PAWN, ACCUSE]
        case "move":
            moves = play.moves.items()
            return [*(Action("move", {"pawn": [p], "to": list(to)}) for p, to in moves), ACCUSE]
        case "end_turn":
            return [END_TURN, ACCUSE]
    return []


def why_not(play: Cake, command: Command, seat: Seat) -> Refusal | None:
    turn = play.turn
    if seat in play.out:
        return Refusal("out", sentence("Your accusation was wrong, so you are watching the rest."))
    if seat != turn.seat:
        return Refusal("not_your_turn", sentence("It is not your turn."))
    match command:
        case c.Move(pawn, to) if turn.phase == "move":
            return _why_not_there(play, pawn, to)
        case c.Look(token) if turn.phase == "look":
            return Refusal("wrong_colour", _what_is_due(turn)) if token in TOKENS else None
        case c.Roll() | c.Look() | c.Move() | c.EndTurn():
            return Refusal("not_now", _what_is_due(turn))
    return None


def _what_is_due(turn: Turn) -> Sentence:
    match turn.phase:
        case "roll":
            return sentence("Roll the die first.")
        case "look" if turn.roll == "yellow":
            return sentence("You rolled yellow, so look under a piece of furniture.")
        case "look":
            return sentence("You rolled white, so look under a pawn.")
        case "move":
            # Translators: {roll} is the number on the die.
            return sentence("You rolled {roll}, so move a pawn.", roll=turn.roll)
    return sentence("You have used your roll. Accuse, or end your turn.")


def _why_not_there(play: Cake, pawn: str, to: str) -> Refusal | None:
    roll = play.turn.roll
    if pawn not in SUSPECTS or not isinstance(roll, int):
        return None
    start, name = play.pawns[pawn], piece_name(pawn)
    if to not in play.board.spaces:
        # Translators: A footprint is a space on the board.
        return Refusal("bad_choice", sentence("There is no such footprint on this board."))
    if to == start:
        detail = sentence(
            "{suspect} is already there, and has to stop somewhere else.", suspect=name
        )
        return Refusal("same_space", detail)
    if to not in paths(play.board, start, roll, occupied=()):
        detail = counted(
            "That is more than {count} step from {suspect}.",
            "That is more than {count} steps from {suspect}.",
            count=roll,
            suspect=name,
        )
        return Refusal("too_far", detail)
    if to in play.pawns.values():
        return Refusal("blocked", sentence("Another pawn is standing there."))
    detail = sentence("Another pawn is in the way, and {suspect} cannot pass it.", suspect=name)
    return Refusal("blocked", detail)


def decision(play: Cake) -> Decision:
    """A whole turn is one decision, with one clock.

    By correspondence, a turn whose roll has been used ends by itself soon afterwards, so that
    nobody waits a day for a player who forgot to end it.
    """
    turn, timer = play.turn, play.company.timer_seconds
    window = f"turn.{turn.number}"
    if turn.phase == "end_turn" and timer and timer > SECONDS_TO_END_A_TURN:
        return Decision(window, (turn.seat,), SECONDS_TO_END_A_TURN, lap=1, counts=False)
    return Decision(window, (turn.seat,), timer)


def channels(play: Cake, seat: Seat) -> Voice:
    """A detective who is out has seen the centre, so they may not chat.

    That includes the spectators' channel, which a player could be reading in another browser.
    """
    playing = seat not in play.out
    return Voice(reads=("table",), writes=("table",) if playing else (), reacts=playing)
