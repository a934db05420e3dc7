"""The language that a table is listed and matched by."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, convert

from games.rules.contract import Game

LanguageTag = Annotated[str, Meta(pattern="^[A-Za-z]{2,8}(-[A-Za-z0-9]{1,8})*$", max_length=35)]


def without_region(tag: str) -> str:
    return tag.partition("-")[0].lower()


def language_of(game: Game, options: Mapping[str, object]) -> str | None:
    """For a table without a pack."""
    return game.language(game.edition_for(convert(options, game.options)))
