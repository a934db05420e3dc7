"""Says what each seat may do in Solo, who the game is waiting for, and who may chat."""

from collections.abc import Iterator

from games.rules.breadcrumbs import audience
from games.rules.breadcrumbs import commands as c
from games.rules.breadcrumbs.breadboard import may_strike, said
from games.rules.breadcrumbs.rounds import wrong_role
from games.rules.breadcrumbs.solo.state import Solo
from games.rules.contract import Action, Command, Decision, Question, Seat, Voice
from games.rules.refusal import Refusal
from games.sentences import sentence

REVEAL_SECONDS = 20


def actions(play: Solo, seat: Seat) -> list[Action]:
    if play.round.phase == "reveal":
        return list(_at_the_reveal(play, seat)) if seat in play.company.humans else []
    if seat == play.round.cluegiver:
        return list(_as_cluegiver(play))
    return list(_as_guesser(play, seat)) if play.round.phase == "guess" else []


def _as_cluegiver(play: Solo) -> Iterator[Action]:
    now = play.round
    match now.phase:
        case "choose_phrase":
            yield now.choosing
        case "choose_target" if now.target and now.target.kind == "how_many":
            yield Action("choose_target", {"count": list(range(1, len(play.guessers)))})
        case "choose_target":
            yield Action("choose_target")
        case "clue":
            yield Action("give_clue")


def _as_guesser(play: Solo, seat: Seat) -> Iterator[Action]:
    now = play.round
    if not now.guess_of(seat):
        yield Action("guess")
        if not now.must_guess and seat not in now.waits:
            yield Action("wait")
    if seat in play.company.humans and not now.last_call and may_strike(now.clues, seat):
        yield Action("strike", {"clue": [len(now.clues) - 1]})


def _at_the_reveal(play: Solo, seat: Seat) -> Iterator[Action]:
    now = play.round
    if votes := [appeal.seat for appeal in now.open_appeals if seat in play.yet_to_vote(appeal)]:
        yield Action("vote", {"seat": votes, "accept": [True, False]})
    if seat in play.yet_to_continue:
        yield Action("continue")
    if play.may_appeal(seat):
        yield Action("appeal")
    slots = [n for n, clue in enumerate(now.clues) if not clue.struck and seat not in clue.doubts]
    if slots and seat != now.cluegiver and len(play.human_guessers) > 1:
        yield Action("strike", {"clue": slots})
    if seat == play.company.host and not (now.open_appeals or play.company.correspondence):
        yield Action("move_on")


def why_not(play: Solo, command: Command, seat: Seat) -> Refusal | None:
    now = play.round
    if refusal := wrong_role(play, command, seat):
        return refusal
    match command:
        case c.MakeGuess() | c.Wait() if now.guess_of(seat):
            return Refusal(
                "already_guessed", sentence("You have used your one guess of this round.")
            )
        case c.Wait() if now.phase == "guess" and now.must_guess:
            return Refusal("must_guess", sentence("No more clues are coming, so guess now."))
        case c.MakeAppeal() if play.has_no_appeal(seat):
            detail = sentence("At a public table, an appeal needs another person to vote on it.")
            return Refusal("private_only", detail)
        case c.MoveOn() if seat != play.company.host:
            return Refusal("not_host", sentence("Only the host can do that."))
    return None


def decision(play: Solo) -> Decision:
    now, timer = play.round, play.company.timer_seconds
    if now.phase == "reveal":
        return _reveal_decision(play)
    window = f"{now.number}.{'last_call' if now.last_call else now.phase}.{len(said(now.clues))}"
    waiting = play.undecided if now.phase == "guess" else [now.cluegiver]
    counts = now.phase != "guess" or now.must_guess
    return Decision(window, tuple(waiting), timer, counts=counts, may_still_move=now.waits)


def _reveal_decision(play: Solo) -> Decision:
    """The whole reveal is one window, so that an appeal does not make others' commands too late."""
    now = play.round
    window, appeals = f"{now.number}.reveal", now.open_appeals
    seconds = play.seconds_to_review if play.company.correspondence else REVEAL_SECONDS
    if appeals:
        voters = {seat for appeal in appeals for seat in play.yet_to_vote(appeal)}
        lap = len(now.appeals)
        return Decision(window, tuple(sorted(voters)), seconds, lap, counts=False)
    waiting = tuple(sorted(play.yet_to_continue))
    return Decision(window, waiting, seconds if play.company.timer_seconds else None, counts=False)


def channels(play: Solo, seat: Seat) -> Voice:
    """Until the reveal the cluegiver may not chat, and at a public table nor may the guessers."""
    now = play.round
    free = now.phase == "reveal" or (play.company.private and seat != now.cluegiver)
    return Voice(reads=("table",), writes=("table",) if free else ())


def questions(play: Solo) -> list[Question]:
    now = play.round
    secret = now.clues and now.phase in ("clue", "guess")
    return audience.question(play, len(said(now.clues))) if secret else []
