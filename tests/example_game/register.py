"""Importing this adds the game to the three registries, as a line in each would for a real game.

It must come before Django is set up. As a pytest plugin, it also hands the contract suite the kit.
"""

from games.bots.registry import BOTS
from games.history.analysis.registry import ANALYSES, Analysis
from games.rules.registry import GAMES, VERSIONS
from tests.example_game import analysis, bot
from tests.example_game.rules import COIN

GAMES[COIN.id] = VERSIONS[COIN.id, COIN.version] = COIN
BOTS[COIN.id] = bot.think
ANALYSES[COIN.id] = Analysis(analysis.insight, analysis.feats)


def pytest_configure():
    from tests.example_game.kit import KIT
    from tests.support.random_play import KITS

    KITS.append(KIT)
