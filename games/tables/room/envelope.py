"""Reads a client's message into a command, with the id and window that it was sent with."""

from typing import Any
from uuid import UUID

import msgspec
from msgspec import Struct

from games.rules.contract import Command, Game
from games.rules.registry import VERSIONS
from games.rules.table.commands import COMMANDS
from games.sentences import sentence
from games.web.bodies import malformed
from games.web.problems import Problem


class Envelope(Struct, frozen=True):
    id: UUID
    command: Command
    window: str | None = None


class Header(Struct, frozen=True):
    id: UUID
    type: str
    window: str | None = None


_COMMANDS = {
    key: {command.__struct_config__.tag: command for command in (*COMMANDS, *game.commands)}
    for key, game in VERSIONS.items()
}


def read_envelope(game: Game, message: dict[str, Any]) -> Envelope:
    known = _COMMANDS[game.id, game.version]
    fields = {name: value for name, value in message.items() if name not in ("id", "window")}
    try:
        header = msgspec.convert(message, Header)
        if header.type not in known:
            detail = sentence(
                "{game} has these commands only: {commands}.",
                game=game.name,
                commands=", ".join(map(str, known)),
            )
            raise Problem(400, "unknown_command", detail)
        return Envelope(header.id, msgspec.convert(fields, known[header.type]), header.window)
    except msgspec.ValidationError as error:
        raise malformed(error) from None
