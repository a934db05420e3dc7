"""The game's pieces. Deals and rolls depend on the order of these lists, so never change it."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Literal

from msgspec import Struct

from games.sentences import Sentence, name_of

Token = str
"""Whatever stands on a base: a suspect's pawn or a piece of furniture."""
Base = str
"""What the underside of a base shows: a time, a drink, the crumbs or nothing."""
Face = Literal["yellow", "white"] | int

SUSPECTS = ("mustard", "scarlet", "green", "peacock", "plum", "white")
FURNITURE = ("desk", "chair", "piano", "planter", "dining_table", "pool_table")
TOKENS = SUSPECTS + FURNITURE
TIMES = ("one_oclock", "two_oclock", "three_oclock", "four_oclock", "five_oclock")
DRINKS = ("water", "lemonade", "cola", "apple_juice", "chocolate_milk")
CRUMBS, BLANK = "crumbs", "blank"
DIE: tuple[Face, ...] = ("yellow", "white", 2, 3, 3, 4)


class Solution(Struct, frozen=True):
    suspect: str
    time: str
    drink: str


@cache
def names() -> dict[str, str]:
    """Each piece's name, as cast.toml has it."""
    return tomllib.loads((files(__package__) / "cast.toml").read_text("utf-8"))


def piece_name(piece: str) -> Sentence:
    return name_of(f"cake.{piece}", names()[piece])
