"""A table's websocket."""

from typing import Any

from games.players.callers import name_needed
from games.players.models import Player
from games.rules.table.seating import BARRED
from games.tables.access import visits
from games.tables.access.text_filter import Reader
from games.tables.access.visits import Visit
from games.tables.feeds.recipient import Recipient
from games.tables.live.runtime import Runtime
from games.tables.room.envelope import read_envelope
from games.tables.room.room import Room
from games.tables.sockets.base import Consumer


class TableConsumer(Consumer):
    kind = "table"
    removed = BARRED
    room: Room

    async def visit(self, live: Runtime, player: Player | None) -> Visit:
        return (await visits.look_up(live.log, self.id, player)).must_be_admitted()

    async def enter(
        self, live: Runtime, visit: Visit, recipient: Recipient, since: int | None
    ) -> int:
        entering = live.rooms.enter(self.id, visit.version)
        self.room = room = await self.on_leaving.enter_async_context(entering)
        self.sender = await room.connect(self, recipient, since)
        self.on_leaving.callback(room.disconnect, self.sender)
        if recipient.player:
            self.on_leaving.enter_context(live.viewers.track(recipient.player, room))
        room.check_drivers()
        return room.timeline.version

    async def submit(self, live: Runtime, reader: Reader, message: dict[str, Any]) -> int:
        if message.get("type") != "predict":
            envelope = read_envelope(self.room.timeline.table.game, message)
            return await live.submit(self.room, reader, envelope)
        if not self.named:
            raise name_needed()
        await self.room.predict(str(reader.id), message)
        return self.room.timeline.version
