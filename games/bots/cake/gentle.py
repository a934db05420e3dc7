"""The easy bot. It often moves at random, and accuses only when it is certain."""

from collections.abc import Sequence
from random import Random

from games.bots.cake.choices import looks, moves, token_lifted
from games.rules.cake.board import Board
from games.rules.cake.commands import Accuse, EndTurn, Look, Move, Roll
from games.rules.cake.pieces import DRINKS, TIMES, TOKENS
from games.rules.cake.sheet import Sheet
from games.rules.cake.view import CakeView
from games.rules.contract import Action, Command

CHANCE_OF_SEEKING_A_NEW_LOOK = 0.4
"""On its other turns, the bot picks any legal look or move at random."""


def choose(play: CakeView, actions: Sequence[Action], board: Board, rng: Random) -> Command:
    if play.phase == "roll":
        # The bot accuses only at the start of its turn, so everyone else gets one more turn after
        # it has found the answer.
        return (play.sheet and _spelled_out(play.sheet)) or Roll()
    if play.phase == "end_turn":
        return EndTurn()
    choices: list[Look | Move] = [*looks(actions), *moves(actions)]
    if rng.random() < CHANCE_OF_SEEKING_A_NEW_LOOK:
        unseen = set(TOKENS).difference(play.seen)
        choices = [choice for choice in choices if token_lifted(board, choice) in unseen] or choices
    return rng.choice(choices)


def _spelled_out(sheet: Sheet) -> Accuse | None:
    times = [time for time in TIMES if time not in sheet.crossed_off]
    drinks = [drink for drink in DRINKS if drink not in sheet.crossed_off]
    if sheet.culprit and len(times) == len(drinks) == 1:
        return Accuse(sheet.culprit, times[0], drinks[0])
    return None
