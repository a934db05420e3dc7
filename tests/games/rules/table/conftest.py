from dataclasses import replace

import pytest

from games.rules.cake.game import CAKE, RULES
from games.rules.contract import Options
from games.rules.registry import GAMES, VERSIONS


class SidesOptions(Options, frozen=True, kw_only=True):
    teams: int = 2


@pytest.fixture
def sides(monkeypatch):
    """The name of a game whose options choose between teams of up to six and three alone."""

    def rules(options):
        return replace(RULES, teams=options.teams, seats=range(2, 7 if options.teams else 4))

    game = replace(CAKE, id="sides", options=SidesOptions, rules=rules)
    monkeypatch.setitem(GAMES, game.id, game)
    monkeypatch.setitem(VERSIONS, (game.id, game.version), game)
    return game.id
