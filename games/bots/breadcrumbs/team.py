"""Plays Team, where both sides guess on every clue and the cluegiver wants only theirs right."""

from games.bots.breadcrumbs.cluegiver import Cluegiver
from games.bots.breadcrumbs.guesser import best_candidates, log_odds
from games.bots.breadcrumbs.temperament import SECONDS_TO_GIVE_A_CLUE
from games.bots.breadcrumbs.turn_context import (
    Turn,
    text_values,
    unstruck_clues,
)
from games.bots.contract import Intent
from games.rules.breadcrumbs import commands as c
from games.rules.breadcrumbs.breadboard import said
from games.rules.breadcrumbs.team.view import TeamView
from games.rules.contract import Seat

SECONDS_TO_FLIP = (1.5, 2.5)
SECONDS_TO_GUESS = (3, 6)
# If both sides have the same chance of being right, a chance of one half makes it likeliest that
# exactly one of them is.
EVEN_CHANCE = 0.5


def think(turn: Turn, play: TeamView) -> Intent | None:
    if turn.may("flip"):
        return Intent(c.Flip(), turn.seconds(SECONDS_TO_FLIP))
    if turn.may("give_clue"):
        return Intent(_clue(turn, play), turn.seconds(SECONDS_TO_GIVE_A_CLUE))
    mates = _own_guessers(turn, play)
    if not turn.may("guess") or turn.any_human(mates):
        return None
    # The bots on one side take turns to make its guess.
    if turn.seat != mates[len(play.clues) % len(mates)]:
        return None
    wrong = text_values(loaf.text for loaf in play.guesses if loaf.correct is False)
    candidates = best_candidates(turn.book, unstruck_clues(play.clues), wrong)
    return Intent(turn.guess(candidates), turn.seconds(SECONDS_TO_GUESS))


def _clue(turn: Turn, play: TeamView) -> c.GiveClue:
    """Chooses the next clue. Both sides hear it, so the bot skips ahead to a plainer one only if
    its own side's last guess was the nearer, or its own guessers are all bots.
    """
    slot = sum(not clue.struck for clue in play.clues)
    # Bots rarely understand the subtlest clues.
    hurry = _own_side_is_nearer(turn, play) or not turn.any_human(_own_guessers(turn, play))
    return Cluegiver(turn, said(play.clues)).plainer_clue(
        slot + hurry, EVEN_CHANCE, unstruck_clues(play.clues)
    )


def _own_side_is_nearer(turn: Turn, play: TeamView) -> bool:
    place = turn.book.places.get("".join(text_values([play.phrase])))
    if place is None:
        return False
    own = turn.view.seats[turn.seat].team
    latest = {loaf.team == own: loaf.text for loaf in play.guesses}
    ours, theirs = (log_odds(turn.book, text_values([latest.get(side)])) for side in (True, False))
    return ours[place] > theirs[place]


def _own_guessers(turn: Turn, play: TeamView) -> list[Seat]:
    own = turn.view.seats[turn.seat].team
    return [s.seat for s in turn.view.seats if s.team == own and s.seat != play.cluegiver]
