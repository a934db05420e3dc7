"""Fills in a detective's sheet from the bases that they have seen."""

from collections.abc import Mapping

from msgspec import Struct

from games.rules.cake.pieces import BLANK, CRUMBS, Base, Token


class Sheet(Struct, frozen=True):
    """A detective's notes. They record what was seen, and leave the thinking to the detective."""

    crossed_off: list[str]
    """The ids of the suspects, furniture, times and drinks that are crossed off."""
    culprit: str | None
    """The pawn that the crumbs were seen under."""


def filled_in(seen: Mapping[Token, Base]) -> Sheet:
    crossed_off, culprit = [], None
    for token, base in seen.items():
        if base == CRUMBS:
            culprit = token
        elif base == BLANK:
            crossed_off.append(token)
        else:
            crossed_off += token, base
    return Sheet(crossed_off, culprit)
