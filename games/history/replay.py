"""Replays a table's steps from any perspective, with the same functions as live play."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from msgspec import Struct

from games.rules.contract import Seat
from games.rules.table.roles import ALL_SEEING, PUBLIC, Role, role_at, role_of
from games.rules.table.state import Sitter, Table
from games.rules.table.view import View, view
from games.sentences import sentence
from games.tables.frames import ToldStep
from games.tables.timeline import Eyes, Moment
from games.web.problems import Problem


class ReplayStep(Struct, frozen=True):
    """One step of a replay. `view` and `happened` are what the socket's update held at the time."""

    version: int
    at: datetime
    view: View
    happened: list[ToldStep]


def replay(moments: Sequence[Moment], eyes: Eyes) -> list[ReplayStep]:
    return [
        ReplayStep(m.after.version, m.at, view(m.after, eyes(m.after)), [m.told(eyes)])
        for m in moments
    ]


def eyes_for(perspective: str, table: Table, player: str | None) -> Eyes:
    """Chooses whose role a replay is shown in. `table` is the table's latest state.

    Until the game ends, a player may ask only for the public's view or their own seat's.
    """
    if perspective == "public":
        return lambda _: PUBLIC
    seat = None if perspective == "all" else _seat(perspective, table)
    if not table.ended and not (player and seat in table.seats_of(player)):
        detail = sentence(
            "Until the game ends, you can replay only the public view or your own seat."
        )
        raise Problem(403, "game_in_progress", detail)
    return (lambda _: ALL_SEEING) if seat is None else partial(_role_then, table.sitters[seat])


def _seat(perspective: str, table: Table) -> Seat:
    seat = int(perspective.removeprefix("seat:"))
    if seat >= len(table.sitters):
        raise Problem(404, "not_found", sentence("This table has no seat {seat}.", seat=seat))
    return seat


def _role_then(sitter: Sitter, table: Table) -> Role:
    """The role that someone had at an earlier step. Before the start, seats can change."""
    for seat, then in enumerate(table.sitters):
        if then.ticket == sitter.ticket:
            return role_at(table, seat)
    return role_of(table, sitter.player)
