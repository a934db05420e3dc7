from games.bots.breadcrumbs import bot as breadcrumbs
from games.bots.cake import bot as cake
from games.bots.contract import Bot

BOTS: dict[str, Bot] = {"breadcrumbs": breadcrumbs.think, "cake": cake.think}
