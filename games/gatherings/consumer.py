"""A gathering's websocket."""

from typing import Any

from games.gatherings import access, commands
from games.gatherings.room import GatheringFeed, GatheringRoom, enter
from games.players.models import Player
from games.rules.gathering.actions import REMOVED
from games.tables.access.text_filter import Reader
from games.tables.access.visits import Visit
from games.tables.feeds.recipient import Recipient
from games.tables.feeds.sender import Sender
from games.tables.live.runtime import Runtime
from games.tables.sockets.base import Consumer


class GatheringConsumer(Consumer):
    kind = "gathering"
    removed = REMOVED
    room: GatheringRoom

    async def visit(self, live: Runtime, player: Player | None) -> Visit:
        return await access.look_up(live.log, self.id, player)

    async def enter(
        self, live: Runtime, visit: Visit, recipient: Recipient, since: int | None
    ) -> int:
        entering = enter(live, self.id, recipient.player)
        self.room = room = await self.on_leaving.enter_async_context(entering)
        self.sender = sender = Sender(self, recipient, [GatheringFeed(room, recipient)])
        self.on_leaving.callback(sender.close)
        for senders in (room.senders, live.invalidator.other_senders):
            senders.add(sender)
            self.on_leaving.callback(senders.discard, sender)
        sender.flush()
        return room.snapshot.gathering.version

    async def submit(self, live: Runtime, reader: Reader, message: dict[str, Any]) -> int:
        version = await commands.submit(self.id, str(reader.id), message)
        await self.room.catch_up(progress=False)
        return version
