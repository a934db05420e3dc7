"""Every game's bot, and the little that the site has to tell the bots."""

from collections.abc import Callable
from pathlib import Path

from games.bots.breadcrumbs import bot as breadcrumbs
from games.bots.breadcrumbs import phrasebook_cache
from games.bots.breadcrumbs.sentence_models import Folders
from games.bots.cake import bot as cake
from games.bots.contract import Bot

BOTS: dict[str, Bot] = {"breadcrumbs": breadcrumbs.think, "cake": cake.think}

WITHOUT_MODEL = phrasebook_cache.WITHOUT_MODEL


def start_loading_model(
    data: Path, english: Path | None, multilingual: Path | None, say: Callable[[str], None]
) -> None:
    """Load the language models in the background, from the host's folders or else into `data`."""
    phrasebook_cache.start_loading(Folders(data, english, multilingual), say)


def forget_packs(owner: str | None = None) -> None:
    """Drop one player's packs, or all, from the bots' memory, because text has been erased."""
    phrasebook_cache.forget_packs(owner)
