"""Says what each seat may do in Shout It Out, and who the game is waiting for."""

from games.rules.breadcrumbs import audience
from games.rules.breadcrumbs import commands as c
from games.rules.breadcrumbs.rounds import wrong_role
from games.rules.breadcrumbs.shout.state import ROUND_SECONDS, Shout
from games.rules.breadcrumbs.sides.state import TEAMS
from games.rules.breadcrumbs.sides.turns import with_a_fresh_card
from games.rules.contract import Action, Command, Decision, Question, Seat
from games.rules.refusal import Refusal
from games.sentences import sentence


def actions(play: Shout, seat: Seat) -> list[Action]:
    giving = seat == play.round.cluegiver
    if play.round.phase == "choose_phrase":
        return list(with_a_fresh_card(play)) if giving else []
    if not giving:
        return [Action("guess")]
    award = [Action("award", {"team": TEAMS})] if play.company.private else []
    return [Action("give_clue"), *award]


def why_not(play: Shout, command: Command, seat: Seat) -> Refusal | None:
    if isinstance(command, c.Award) and not play.company.private:
        return Refusal("private_only", sentence("A point can be awarded only at a private table."))
    return wrong_role(play, command, seat)


def decision(play: Shout) -> Decision:
    """The whole round is one window, so that a new clue does not make a guess arrive too late."""
    now = play.round
    window = f"{now.number}.shout"
    lap = now.handed_over + (now.phase == "guess") + play.under_way
    if play.under_way:
        # The cluegiver comes first, so that a shared device stays in their hands.
        return Decision(window, (now.cluegiver, *play.guessers), ROUND_SECONDS, lap, counts=False)
    return Decision(window, (now.cluegiver,), play.company.timer_seconds, lap)


def questions(play: Shout) -> list[Question]:
    """Clues may be spoken, and so go uncounted. Two wrong guesses therefore count as one clue."""
    hints = max(play.round.clues_given, 1 + play.round.guesses_made // 2)
    return audience.question(play, hints) if play.under_way else []
