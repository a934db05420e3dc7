"""Says what each seat may do in Team, and who the game is waiting for."""

from collections.abc import Iterator

from games.rules.breadcrumbs import audience
from games.rules.breadcrumbs import commands as c
from games.rules.breadcrumbs.breadboard import SLOTS, may_strike, said
from games.rules.breadcrumbs.rounds import wrong_role
from games.rules.breadcrumbs.sides.turns import with_a_fresh_card
from games.rules.breadcrumbs.team.state import Team
from games.rules.contract import Action, Command, Decision, Question, Seat
from games.rules.refusal import Refusal
from games.sentences import sentence


def actions(play: Team, seat: Seat) -> list[Action]:
    if seat == play.round.cluegiver:
        return list(_as_cluegiver(play))
    return list(_as_guesser(play, seat)) if play.round.phase == "guess" else []


def _as_cluegiver(play: Team) -> Iterator[Action]:
    match play.round.phase:
        case "choose_phrase":
            yield from with_a_fresh_card(play)
        case "clue":
            yield Action("give_clue")
        case "flip":
            yield Action("flip")


def _as_guesser(play: Team, seat: Seat) -> Iterator[Action]:
    now = play.round
    if play.team_of(seat) in now.yet_to_place:
        yield from (Action("guess"), Action("wait"))
    if seat in play.company.humans and may_strike(now.clues, seat):
        yield Action("strike", {"clue": [len(now.clues) - 1]})


def why_not(play: Team, command: Command, seat: Seat) -> Refusal | None:
    if refusal := wrong_role(play, command, seat):
        return refusal
    placed = play.team_of(seat) not in play.round.yet_to_place
    if placed and isinstance(command, c.MakeGuess | c.Wait):
        # Translators: A loaf is the piece that a guess is written on.
        return Refusal("already_guessed", sentence("Your team has placed its loaf on this clue."))
    return None


def decision(play: Team) -> Decision:
    now, timer = play.round, play.company.timer_seconds
    window = f"{now.number}.{now.phase}.{len(said(now.clues))}"
    if now.phase == "guess":
        waiting = sorted(seat for team in now.yet_to_place for seat in _speakers(play, team))
        return Decision(window, tuple(waiting), timer, counts=len(now.clues) == SLOTS)
    lap = int(now.handed_over)
    if now.phase == "flip":
        return Decision(window, (now.cluegiver,), play.seconds_to_review, lap, counts=False)
    return Decision(window, (now.cluegiver,), timer, lap)


def _speakers(play: Team, team: int) -> list[Seat]:
    """The seats that the game waits for to place a team's loaf. Bots leave it to any human."""
    guessers = play.guessers_of(team)
    return [seat for seat in guessers if seat in play.company.humans] or guessers


def questions(play: Team) -> list[Question]:
    now = play.round
    return audience.question(play, len(said(now.clues))) if now.clues and not now.decided else []
