"""The bot for The Missing Cake. It sets the pause, and lets `gentle` or `sharp` pick the move."""

from random import Random

from games.bots.cake import gentle, sharp
from games.bots.contract import Box, Intent
from games.rules.cake.board import mansion
from games.rules.cake.view import CakeView
from games.rules.table.view import View

# The pause in each phase lets people watch the animation before it: the die being passed on, the
# die tumbling, or a base tipping up.
SECONDS = {"roll": 1.0, "look": 1.8, "move": 2.0, "end_turn": 1.5}
SECONDS_A_FOOTPRINT = 0.3
MOST_EXTRA_SECONDS = 0.8


def think(view: View, box: Box, rng: Random) -> Intent | None:
    play = view.play
    if not isinstance(play, CakeView) or view.you != play.turn or not view.actions:
        return None
    pause = _seconds_to_watch(play) + rng.uniform(0, MOST_EXTRA_SECONDS)
    choose = sharp.choose if view.seats[play.turn].level == "sharp" else gentle.choose
    return Intent(choose(play, view.actions, mansion(view.edition), rng), pause)


def _seconds_to_watch(play: CakeView) -> float:
    """Uses only public facts and not the bot's choice, so that the pause reveals no secret."""
    walk = play.last_move
    steps = len(walk.path) - 1 if walk and walk.turn_number == play.turn_number else 0
    return SECONDS[play.phase] + steps * SECONDS_A_FOOTPRINT
