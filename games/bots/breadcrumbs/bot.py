"""The Breadcrumbs bot. It chooses the phrase, and passes other moves to each mode's module."""

from random import Random

from games.bots.breadcrumbs import shout, solo, team
from games.bots.breadcrumbs.phrasebook_cache import phrasebook
from games.bots.breadcrumbs.turn_context import Turn
from games.bots.contract import Box, Intent
from games.rules.breadcrumbs.commands import ChoosePhrase
from games.rules.breadcrumbs.deck import PHRASES_ON_A_CARD
from games.rules.breadcrumbs.shout.view import ShoutView
from games.rules.breadcrumbs.solo.view import SoloView
from games.rules.breadcrumbs.team.view import TeamView
from games.rules.table.view import View

# This pause gives people time to read the last round's outcome, which is still on screen.
SECONDS_TO_CHOOSE_A_PHRASE = (3.5, 5.5)


def think(view: View, box: Box, rng: Random) -> Intent | None:
    if view.you is None:
        return None
    turn = Turn(view, view.you, phrasebook(view.edition, box.pack), box.limits, rng)
    if turn.may("choose_phrase"):
        choice = ChoosePhrase(rng.randrange(PHRASES_ON_A_CARD))
        return Intent(choice, turn.seconds(SECONDS_TO_CHOOSE_A_PHRASE))
    match view.play:
        case SoloView():
            return solo.think(turn, view.play)
        case TeamView():
            return team.think(turn, view.play)
        case ShoutView():
            return shout.think(turn, view.play)
    return None
