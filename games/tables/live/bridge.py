"""From a view's thread to a table's room and back."""

from collections.abc import Callable
from uuid import UUID, uuid4

from msgspec import Struct

from games.players.models import Player
from games.rules.table import state
from games.rules.table.commands import SiteCommand
from games.rules.table.roles import SITE, role_of
from games.rules.table.view import View, view
from games.tables.access.text_filter import reader_of
from games.tables.live.runtime import Runtime, on_the_loop
from games.tables.models import Invitation
from games.tables.room.envelope import Envelope


class Table(Struct, frozen=True):
    id: UUID
    code: str
    version: int
    view: View
    sheltered: bool
    """I am in child mode, and am sent nothing that others type at this table."""


class CommandedTable(Table, frozen=True):
    """`accepted` is the version of the command's own step, however often it was sent."""

    accepted: int


def visit(
    invited: Invitation,
    player: Player | None,
    envelope: Callable[[state.Table], Envelope] | None = None,
    *,
    as_public: bool = False,
) -> bytes:
    """The table as the player sees it, after their order if they bring one."""
    reader = reader_of(player, invited.table)
    actor = None if as_public else reader.id

    async def look(worker: Runtime) -> bytes:
        async with worker.rooms.enter(invited.table) as room:
            timeline, accepted = room.timeline, None
            try:
                if actor and envelope:
                    worker.commands.spend(actor)
                    accepted = await worker.submit(room, reader, envelope(timeline.table))
            finally:
                room.presence.called_by(actor)
                room.review()
            seen = view(timeline.table, role_of(timeline.table, actor))
            table = (invited.table, invited.code, timeline.version, seen, reader.sheltered)
            answer = CommandedTable(*table, accepted) if accepted else Table(*table)
            return room.audience.encode(answer, reader)

    return on_the_loop(look)


def state_of(table: UUID) -> state.Table:
    """With all its secrets: for deciding what someone may do, never for showing."""

    async def look(worker: Runtime) -> state.Table:
        async with worker.rooms.enter(table) as room:
            return room.timeline.table

    return on_the_loop(look)


def site_command(table: UUID, command: SiteCommand) -> None:
    async def submit(worker: Runtime) -> None:
        async with worker.rooms.enter(table) as room:
            await room.submit(SITE, Envelope(uuid4(), command))

    on_the_loop(submit)
