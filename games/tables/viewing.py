"""Watching a table's replay together: who leads it, and which moment they are showing."""

from typing import Annotated
from uuid import UUID

import msgspec
from channels.db import database_sync_to_async
from django.db import transaction
from msgspec import Meta, Struct

from events.live import LiveLog
from events.lookups import Lookup
from games.rules.refusal import Refusal
from games.rules.table.command_specs import NOT_SEATED
from games.rules.text import Name, Text
from games.sentences import sentence
from games.tables import models
from games.tables.feeds.broadcast import Broadcast
from games.tables.feeds.name_cache import NameCache
from games.tables.feeds.presence import Presence
from games.tables.feeds.recipient import Recipient
from games.tables.frames import Frame
from games.tables.storage import stream_of
from games.tables.timeline import Timeline

Perspective = Annotated[str, Meta(pattern="^(public|all|seat:[0-9]{1,3})$")]

_STORED = Lookup(
    "id uuid",
    'SELECT leader::text, step, perspective, changes FROM tables_viewing WHERE "table" = asked.id',
)


class Showing(Struct, frozen=True, forbid_unknown_fields=True):
    """The moment to show everyone. With a `leader`, that person leads from here on."""

    step: Annotated[int, Meta(ge=1)] | None = None
    """With null, it is the step at which the game starts."""
    perspective: Perspective = "public"
    leader: UUID | None = None


class Viewing(Frame, frozen=True, tag="viewing"):
    """The moment of the replay that is being watched together. With no `leader`, none is."""

    leader: str | None
    name: Text | None
    step: int | None
    perspective: str


class ViewingChanged(Struct, frozen=True, tag_field="signal", tag="viewing"):
    """What processes tell each other. Of two, the one with more `changes` is the later."""

    table: UUID
    leader: str | None = None
    step: int | None = None
    perspective: str = "public"
    changes: int = 0


class SharedReplay:
    """One table's viewing in one process."""

    def __init__(
        self,
        table: UUID,
        log: LiveLog,
        timeline: Timeline,
        names: NameCache,
        presence: Presence,
        broadcast: Broadcast,
    ) -> None:
        self.now = ViewingChanged(table)
        self._log = log
        self._timeline = timeline
        self._names = names
        self._presence = presence
        self._broadcast = broadcast

    async def show(self, player: str, showing: Showing | None) -> None:
        """Starts, moves or hands over the viewing. With None, it stops."""
        self._check(showing or Showing())
        await self.catch_up()
        leader = self.now.leader
        absent = leader if leader and not self._is_here(leader) else None
        may_begin = player in self._timeline.table.people
        store = database_sync_to_async(_store, thread_sensitive=False)
        changed = await store(self.now.table, player, showing, absent, may_begin=may_begin)
        await self.note(changed)
        await self._log.signal(stream_of(changed.table), msgspec.json.encode(changed).decode())

    async def catch_up(self) -> None:
        id = self.now.table
        if self._timeline.table.ended and (row := await self._log.look_up(_STORED, id=id)):
            await self.note(ViewingChanged(id, *row))

    async def note(self, changed: ViewingChanged) -> None:
        if changed.leader:
            await self._names.learn({changed.leader})
        if changed.changes > self.now.changes:
            self.now = changed
            self._broadcast.flush()

    def frame(self, recipient: Recipient) -> str:
        """Nobody is led by someone whom they have blocked."""
        now, reader = self.now, recipient.reader
        leader = None if now.leader in reader.blocked else now.leader
        viewing = Viewing(leader, Name(leader) if leader else None, now.step, now.perspective)
        return self._names.encode(viewing, reader).decode()

    def _is_here(self, player: str) -> bool:
        return self._presence.has(player) or player in self._presence.in_this_process()

    def _check(self, showing: Showing) -> None:
        table = self._timeline.table
        if not table.ended:
            raise Refusal("not_now", sentence("A replay can be watched together after the game."))
        seat = showing.perspective.partition(":")[2]
        if (showing.step or 1) > table.version or int(seat or 0) >= max(1, len(table.sitters)):
            raise Refusal("bad_choice", sentence("This replay has no such moment."))
        leader = showing.leader and str(showing.leader)
        if leader and not (leader in self._names.known and self._is_here(leader)):
            raise Refusal("bad_choice", sentence("Only someone who is here can lead."))


@transaction.atomic
def _store(
    table: UUID, player: str, showing: Showing | None, absent: str | None, *, may_begin: bool
) -> ViewingChanged:
    rows = models.Viewing.objects.select_for_update()
    row, _ = rows.get_or_create({"perspective": "public", "changes": 0}, table=table)
    leader = row.leader and str(row.leader)
    if leader not in (None, absent, player):
        raise Refusal("not_leader", sentence("Someone else is leading the replay."))
    if leader != player and not may_begin:
        raise NOT_SEATED.refusal()
    row.leader, row.changes = (showing.leader or UUID(player)) if showing else None, row.changes + 1
    if showing:
        row.step, row.perspective = showing.step, showing.perspective.strip()
    row.save()
    leader = str(row.leader) if row.leader else None
    return ViewingChanged(table, leader, row.step, row.perspective, row.changes)


class ViewingFeed:
    __slots__ = ("_recipient", "_replay", "_sent")

    def __init__(self, replay: SharedReplay, recipient: Recipient) -> None:
        self._replay = replay
        self._recipient = recipient
        self._sent = 0

    def next_frame(self) -> str | None:
        if self._sent == self._replay.now.changes:
            return None
        self._sent = self._replay.now.changes
        return self._replay.frame(self._recipient)

    def repeat(self) -> None:
        self._sent = 0
