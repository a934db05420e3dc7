"""The reply that most routes of a table give: the table as the caller sees it."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from msgspec import Struct

from games.players.models import Player
from games.rules.contract import Game
from games.rules.table.roles import role_of
from games.rules.table.view import View
from games.tables.access import restrictions, visits
from games.tables.live.from_threads import on_the_loop
from games.tables.live.runtime import Runtime
from games.tables.room.envelope import Envelope, read_envelope
from games.web.bodies import decode
from games.web.problems import not_logged_in


class Table(Struct, frozen=True):
    id: UUID
    code: str
    version: int
    view: View
    sheltered: bool
    """I am in child mode, and am sent nothing that others type at this table."""
    meets_blocked: bool
    """Someone whom I have blocked hosts this table or has a seat at it."""
    may_not_invite: bool
    """I am in child mode, and while I host this table it takes no newcomer without a parent."""


class CommandedTable(Table, frozen=True):
    """`accepted` is the version of the command's own step, however often it was sent."""

    accepted: int


def table_as_seen(
    id: UUID,
    player: Player | None,
    envelope: Envelope | None = None,
    *,
    as_public: bool = False,
    has_seat_link: bool = False,
) -> bytes:
    """For a thread: the table as JSON, if the player may see it, after any command of theirs."""

    async def read(runtime: Runtime) -> bytes:
        visit = await visits.look_up(runtime.log, id, player)
        if not has_seat_link:
            visit.must_be_admitted()
        actor = None if as_public else visit.reader.id
        return await _reply(runtime, id, visit, actor, (lambda _: envelope) if envelope else None)

    return on_the_loop(read)


async def command(runtime: Runtime, id: UUID, player: Player | None, raw: bytes) -> bytes:
    """Submits the command in a request's body, and gives the table as JSON."""
    visit = (await visits.look_up(runtime.log, id, player)).must_be_admitted()
    if player is None:
        raise not_logged_in()
    message = decode(raw, dict[str, Any])
    return await _reply(
        runtime, id, visit, visit.reader.id, lambda game: read_envelope(game, message)
    )


async def _reply(
    runtime: Runtime,
    id: UUID,
    visit: visits.Visit,
    actor: str | None,
    envelope_for: Callable[[Game], Envelope] | None,
) -> bytes:
    async with runtime.rooms.enter(id, visit.version) as room:
        timeline, reader, accepted = room.timeline, visit.reader, None
        try:
            if actor and envelope_for:
                runtime.command_throttle.spend(actor)
                accepted = await runtime.submit(room, reader, envelope_for(timeline.table.game))
        finally:
            room.presence.note_request(actor)
            room.check_drivers()
        seen = timeline.view(role_of(timeline.table, actor))
        meets_blocked = restrictions.meets_blocked(reader, timeline.table)
        limits = (reader.sheltered, meets_blocked, visit.may_not_invite)
        table = (id, visit.code, timeline.version, seen, *limits)
        answer = CommandedTable(*table, accepted) if accepted else Table(*table)
        return room.names.encode(answer, reader)
