"""Reads a client's message into one of a gathering's commands, and has a thread submit it."""

import asyncio
from typing import Any
from uuid import UUID

import msgspec
from channels.db import database_sync_to_async

from games.gatherings import submitting
from games.rules.gathering.commands import COMMANDS
from games.scheduling.fair_queue import Caller, FairQueue
from games.sentences import sentence
from games.tables.room.envelope import Header
from games.web.bodies import malformed
from games.web.problems import Problem

_COMMANDS = {str(command.__struct_config__.tag): command for command in COMMANDS}
_submit = database_sync_to_async(submitting.submit, thread_sensitive=False)
_queue = FairQueue(at_once=2, for_each=1, patience=15)


async def submit(id: UUID, actor: str, message: dict[str, Any]) -> int:
    fields = {name: value for name, value in message.items() if name not in ("id", "window")}
    try:
        header = msgspec.convert(message, Header)
        if header.type not in _COMMANDS:
            detail = sentence(
                "A gathering has these commands only: {commands}.", commands=", ".join(_COMMANDS)
            )
            raise Problem(400, "unknown_command", detail)
        command = msgspec.convert(fields, _COMMANDS[header.type])
    except msgspec.ValidationError as error:
        raise malformed(error) from None
    return await _queue.submit(
        Caller(str(id), actor),
        lambda: asyncio.ensure_future(_submit(id, actor, header.id, command)),
    )
