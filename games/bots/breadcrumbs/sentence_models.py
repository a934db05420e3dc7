"""Finds and loads the sentence models: ours for English, and the host's for other languages."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from games.bots.breadcrumbs.phrasebook import Phrasebook, Scorer

Embed = Callable[[Phrasebook, Path | None], Scorer]
"""Embeds a book. If it is given a folder, it keeps the vectors there for the next time."""


@dataclass(frozen=True)
class Folders:
    data: Path
    english: Path | None = None
    """The host's own copy. Without one, the model is downloaded once into the data folder."""
    multilingual: Path | None = None

    @property
    def kept(self) -> Path:
        return self.data / "model"


def english(folders: Folders) -> Embed:
    from games.bots.breadcrumbs import encoder

    if folders.english is None:
        encoder.fetch(folders.kept)
    return in_folder(folders.english or folders.kept)


def in_folder(folder: Path) -> Embed:
    from games.bots.breadcrumbs.encoder import Encoder
    from games.bots.breadcrumbs.meanings import Meanings

    model = Encoder(folder)
    return lambda book, cache: Meanings(model, book.rows, cache)


def why_not(error: Exception) -> str:
    if isinstance(error, ModuleNotFoundError):
        return f"the `bots` extra is not installed (no {error.name})"
    return " ".join(str(error).split()) or type(error).__name__
