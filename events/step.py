"""The log's unit of storage, and the errors that reading or writing it can raise."""

from collections.abc import Sequence
from datetime import datetime
from typing import Generic, TypeVar
from uuid import UUID

from msgspec import Struct

E = TypeVar("E")


class Step(Struct, Generic[E], frozen=True):
    """The events of one accepted command. Versions number the steps of a stream from 1."""

    stream: str
    version: int
    actor: str
    command_id: UUID
    at: datetime
    events: Sequence[E]
    position: int = 0
    """The step's place in the whole log, in commit order. It is 0 unless the step was read back."""


class DamagedStep(Exception):
    def __init__(self, stream: str, version: int, cause: object) -> None:
        super().__init__(f"step {version} of {stream} cannot be read: {cause}")
        self.stream, self.version = stream, version


class LogUnavailable(Exception):
    """The database did not answer. A step that was being written may or may not be stored."""
