"""What the host of a Breadcrumbs table chooses."""

from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta

from games.rules.breadcrumbs.deck import DECKS, STANDARD
from games.rules.contract import Options, Setup

Mode = Literal["solo", "team", "shout"]
USUAL_POINTS_TO_WIN: dict[Mode, int] = {"solo": 10, "team": 3, "shout": 3}
MOST_POINTS_TO_WIN = 50


class BreadcrumbsOptions(Options, frozen=True, kw_only=True):
    mode: Mode = "solo"
    pack: UUID | None = None
    deck: Annotated[str, Meta(extra_json_schema={"enum": list(DECKS)})] = STANDARD
    """One of the game's `decks`. A `pack` is played instead of it."""
    points_to_win: Annotated[int, Meta(ge=1, le=MOST_POINTS_TO_WIN)] | None = None
    """With null, it is the mode's own. A game to any other number is not rated."""

    def __post_init__(self) -> None:
        if self.deck not in DECKS:
            raise ValueError(f"`deck` must be one of: {', '.join(DECKS)}")

    @property
    def usual(self) -> bool:
        return self.points_to_win in (None, USUAL_POINTS_TO_WIN[self.mode])


def points_to_win(setup: Setup) -> int:
    assert isinstance(setup.options, BreadcrumbsOptions)
    return setup.options.points_to_win or USUAL_POINTS_TO_WIN[setup.options.mode]


def in_language(language: str) -> dict[str, object]:
    return next(({"deck": id} for id, deck in DECKS.items() if deck.language == language), {})
