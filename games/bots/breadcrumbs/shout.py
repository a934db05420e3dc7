"""Shout It Out: clues and guesses keep coming, slowly enough for people to get in first."""

from games.bots.breadcrumbs.cluegiver import Cluegiver
from games.bots.breadcrumbs.guesser import hunches
from games.bots.breadcrumbs.turn import SECONDS_TO_GIVE_A_CLUE, Turn, legible
from games.bots.contract import Intent
from games.rules.breadcrumbs.shout.view import ShoutView

SECONDS_BETWEEN_CLUES = (7, 10)
# More bots than this each speak less often, so that together they are no quicker.
CROWD = 3


def think(turn: Turn, play: ShoutView) -> Intent | None:
    if turn.may("give_clue"):
        return _give_clue(turn, play)
    return _guess(turn, play) if turn.may("guess") and play.clues else None


def _give_clue(turn: Turn, play: ShoutView) -> Intent | None:
    cluegiver = Cluegiver(turn, (clue.text for clue in play.clues))
    clue = cluegiver.next_to_shout(out_of_sight=play.clues_given - len(play.clues))
    tried = any(guess.clue == play.clues_given - 1 for guess in play.guesses)
    span = SECONDS_BETWEEN_CLUES if play.clues and not tried else SECONDS_TO_GIVE_A_CLUE
    return Intent(clue, turn.seconds(span)) if clue else None


def _guess(turn: Turn, play: ShoutView) -> Intent | None:
    clues = legible(clue.text for clue in play.clues)
    ideas = hunches(turn.book, clues, wrong=legible(guess.text for guess in play.guesses))
    if not ideas:
        return None
    bots = sum(sitter.bot and sitter.seat != play.cluegiver for sitter in turn.view.seats)
    pause = turn.seconds(turn.temperament.seconds_to_guess) * max(1, bots / CROWD)
    return Intent(turn.guess(ideas), pause, rest=play.seconds_between_guesses)
