"""The queues. Each has threads of its own, so a server that hangs holds up only its own queue."""

from typing import NamedTuple


class Queue(NamedTuple):
    name: str
    at_once: int
    """How many of its jobs one process runs at a time."""
    restored: bool
    """Whether `restore` brings its jobs back. They may have been run since the backup was made."""


MAIL = Queue("mail", at_once=4, restored=False)
WEBHOOKS = Queue("webhooks", at_once=2, restored=False)
GATHERINGS = Queue("gatherings", at_once=2, restored=True)

PUSH = Queue("push", at_once=8, restored=False)
CLOCKS = Queue("clocks", at_once=2, restored=True)
BOTS = Queue("bots", at_once=4, restored=True)
QUEUES = [MAIL, WEBHOOKS, GATHERINGS, PUSH, CLOCKS, BOTS]
