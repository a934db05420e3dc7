"""Closes the sockets of anyone who has been removed from a private table."""

from games.rules.table.seating import BARRED
from games.tables.background import spawn
from games.tables.room.room import Room
from games.web.problems import Problem


class RemovedPlayers:
    def __init__(self, room: Room) -> None:
        self._room = room

    def check(self) -> None:
        table = self._room.timeline.table
        if table.barred and table.private:
            for sender in self._room.broadcast.senders:
                if sender.recipient.reader.id in table.barred:
                    spawn(sender.socket.close_with(Problem(403, *BARRED)))
