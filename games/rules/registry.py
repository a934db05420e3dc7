"""Every game, in every version that a stored table may name."""

from games.rules.breadcrumbs.game import BREADCRUMBS
from games.rules.cake.game import CAKE
from games.rules.contract import Game

VERSIONS: dict[tuple[str, int], Game] = {
    (game.id, game.version): game for game in (BREADCRUMBS, CAKE)
}

# Later versions are listed later, and new tables get the last.
GAMES: dict[str, Game] = {game.id: game for game in VERSIONS.values()}
