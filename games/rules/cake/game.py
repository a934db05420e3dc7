"""Puts the rules and the public facts together as the `Game` that the site registers."""

import dataclasses
from collections.abc import Iterable, Mapping
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from games.rules.cake import actions, audience, board, decide, pieces, state, view
from games.rules.cake.commands import COMMANDS
from games.rules.cake.events import EVENTS
from games.rules.contract import Game, Options, Rules
from games.sentences import name_of

A = TypeVar("A", bound=board.Area)

RULES = Rules(
    seats=range(2, 7),
    begin=state.begin,
    actions=actions.actions,
    why_not=actions.why_not,
    decide=decide.decide,
    time_out=decide.time_out,
    follow=decide.follow,
    evolve=state.evolve,
    decision=actions.decision,
    result=state.result,
    view=view.view,
    tell=view.tell,
    channels=actions.channels,
    progress=state.progress,
    questions=audience.questions,
    judge=audience.judge,
)


class CakeOptions(Options, frozen=True, kw_only=True):
    pass


class Piece(Struct, frozen=True):
    id: str
    name: str


class CakeFacts(Struct, frozen=True):
    min_seats: int
    max_seats: int
    suspects: list[Piece]
    furniture: list[Piece]
    times: list[Piece]
    drinks: list[Piece]
    die: tuple[pieces.Face, ...]
    columns: int
    rows: int
    spaces: list[board.Space]
    starts: Mapping[str, str]
    """The space on which each suspect's pawn starts."""
    rooms: tuple[board.MansionRoom, ...]
    halls: tuple[board.Area, ...]
    centre: tuple[board.Cell, ...]
    """The cells in which the two hidden bases lie."""


def facts() -> CakeFacts:
    mansion = board.mansion(board.STANDARD)
    return CakeFacts(
        min_seats=RULES.seats[0],
        max_seats=RULES.seats[-1],
        suspects=_named(pieces.SUSPECTS),
        furniture=_named(pieces.FURNITURE),
        times=_named(pieces.TIMES),
        drinks=_named(pieces.DRINKS),
        die=pieces.DIE,
        columns=mansion.columns,
        rows=mansion.rows,
        spaces=list(mansion.spaces.values()),
        starts=mansion.starts,
        rooms=_translatable(mansion.rooms),
        halls=_translatable(mansion.halls),
        centre=mansion.centre,
    )


def _named(ids: Iterable[str]) -> list[Piece]:
    return [Piece(piece, pieces.piece_name(piece)) for piece in ids]


def _translatable(areas: Iterable[A]) -> tuple[A, ...]:
    return tuple(replace(area, name=name_of(f"cake.{area.id}", area.name)) for area in areas)


CAKE_1 = Game(
    id="cake",
    name=name_of("cake", "The Missing Cake"),
    version=1,
    edition=board.STANDARD,
    options=CakeOptions,
    rules=lambda options: RULES,
    facts=facts,
    commands=COMMANDS,
    events=EVENTS,
    views=(view.CakeView,),
    happenings=(view.CakeHappening,),
    prediction=audience.CakePrediction,
)
CAKE = dataclasses.replace(CAKE_1, version=2, absences_allowed=2)
