from games.bots.contract import Intent
from tests.example_game.rules import Lift


def think(view, box, rng):
    return Intent(Lift(rng.choice(view.play.cups_left), "This one"), pause=1)
