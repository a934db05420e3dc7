"""A table's steps through anyone's eyes, made by the same functions as live play."""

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
    """`view` and `happened` are just what a socket's update held at this version."""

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
    """Until a game ends, only the public's eyes or one's own. `table` is its latest state."""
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
    """Before the start, someone may have had another seat, or none."""
    for seat, then in enumerate(table.sitters):
        if then.ticket == sitter.ticket:
            return role_at(table, seat)
    return role_of(table, sitter.player)
