"""Plays Solo, where each guesser has one guess a round and the cluegiver has a secret target."""

from games.bots.breadcrumbs.cluegiver import Cluegiver
from games.bots.breadcrumbs.guesser import best_candidates
from games.bots.breadcrumbs.temperament import SECONDS_TO_GIVE_A_CLUE
from games.bots.breadcrumbs.turn_context import Turn, unstruck_clues
from games.bots.contract import Intent
from games.rules.breadcrumbs import commands as c
from games.rules.breadcrumbs.breadboard import said
from games.rules.breadcrumbs.solo.view import SoloView
from games.rules.contract import Seat

SECONDS_TO_CHOOSE_A_TARGET = (1, 2.5)
SECONDS_TO_WAIT = (1.5, 3.5)

CHANCE_A_LOAF_IS_RIGHT = 0.7
DOUBT_THAT_WAITING_CLEARS = 0.5
SURE = 0.9


def think(turn: Turn, play: SoloView) -> Intent | None:
    if turn.may("choose_target"):
        return Intent(_target(turn, play), turn.seconds(SECONDS_TO_CHOOSE_A_TARGET))
    if turn.may("give_clue"):
        return Intent(_clue(turn, play), turn.seconds(SECONDS_TO_GIVE_A_CLUE))
    if not turn.may("guess") or turn.seat in play.waits:
        return None
    candidates = best_candidates(turn.book, unstruck_clues(play.clues))
    chance = candidates[0].chance if candidates else 0
    if turn.may("wait") and not _worth_guessing(turn, play, chance):
        return Intent(c.Wait(), turn.seconds(SECONDS_TO_WAIT))
    return Intent(turn.guess(candidates), turn.seconds(turn.temperament.seconds_to_guess))


def _worth_guessing(turn: Turn, play: SoloView, chance: float) -> bool:
    """Compares the points expected from guessing now with those expected from waiting.

    After another clue a guess is likelier to be right, but rivals may have taken the top points.
    """
    ahead, rivals = len(play.guesses), len(_yet_to_guess(turn, play)) - 1
    now = chance * _points_behind(ahead)
    chance_later = chance + (1 - chance) * DOUBT_THAT_WAITING_CLEARS
    # The surer this bot is, the likelier it is that its rivals will guess on this clue.
    later = chance_later * _points_behind(ahead + rivals * chance)
    return chance >= SURE or now * turn.round_rng("nerve").uniform(*turn.temperament.nerve) >= later


def _points_behind(loaves: float) -> float:
    """Estimates the points for a right guess that is laid after this many other loaves."""
    return max(1, 3 - loaves * CHANCE_A_LOAF_IS_RIGHT)


def _target(turn: Turn, play: SoloView) -> c.ChooseTarget:
    guessers = _yet_to_guess(turn, play)
    count = turn.rng.randrange(1, len(guessers))
    match play.target and play.target.kind:
        case "how_many":
            return c.ChooseTarget(count=count)
        case "who":
            # People are the likeliest to be right, then sharp bots.
            odds = {None: 0.6, "sharp": 0.3, "gentle": 0}
            guessers.sort(key=lambda seat: odds[turn.view.seats[seat].level] + turn.rng.random())
            return c.ChooseTarget(seats=tuple(guessers[-count:]))
    return c.ChooseTarget()


def _clue(turn: Turn, play: SoloView) -> c.GiveClue:
    cluegiver, waiting = Cluegiver(turn, said(play.clues)), _yet_to_guess(turn, play)
    short = _still_wanted(play, waiting)
    if short < 0.5:
        return cluegiver.least_helpful_clue()
    share = min(1, short / len(waiting))
    slot = sum(not clue.struck for clue in play.clues)
    # Bots rarely understand the subtlest clues, so go one step plainer if only bots are left.
    plainness = slot + (share > 0.5) + (not turn.any_human(waiting))
    return cluegiver.plainer_clue(plainness, share, unstruck_clues(play.clues))


def _still_wanted(play: SoloView, waiting: list[Seat]) -> float:
    """Estimates how many more right guesses the target needs, given that loaves may be wrong."""
    assert play.target, "a cluegiver sees the target"
    if play.target.seats:
        return len(set(play.target.seats).intersection(waiting))
    all_but_one = len(waiting) + len(play.guesses) - 1
    wanted = all_but_one if play.target.kind == "all_but_one" else play.target.count or 1
    return wanted - CHANCE_A_LOAF_IS_RIGHT * len(play.guesses)


def _yet_to_guess(turn: Turn, play: SoloView) -> list[Seat]:
    done = {play.cluegiver, *(loaf.seat for loaf in play.guesses)}
    return [sitter.seat for sitter in turn.view.seats if sitter.seat not in done]
