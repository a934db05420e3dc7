"""Between steps and rows: explicit names, old shapes upcast, and people's text kept apart."""

import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextvars import ContextVar
from datetime import UTC, datetime
from functools import reduce
from typing import Any, Generic, Protocol, TypeVar
from uuid import UUID

import msgspec
from msgspec import Raw, Struct

from events.step import DamagedStep, Step

E = TypeVar("E", bound=Struct)

Upcast = Callable[[dict[str, Any]], dict[str, Any]]
"""From one stored shape to the next, the name under "event" included."""

ReadRow = tuple[int, str, int, str, UUID, datetime, str, dict[str, str] | None]

# A decoder's hook takes no argument of ours, and a decoder for each row would be slow.
_texts_of_row: ContextVar[Mapping[str, str]] = ContextVar("texts_of_row")


class Erasable(Protocol):
    """Text in an event. With an author it is stored beside the event, else within it."""

    value: str | None
    author: str | None


class TextRow(Struct, frozen=True):
    slot: int
    author: str
    body: str


class Row(Struct, frozen=True):
    stream: str
    version: int
    actor: str
    command_id: UUID
    at: datetime
    events: Raw
    texts: list[TextRow]


class Codec(Generic[E]):
    def __init__(
        self,
        shapes: Iterable[type[E]],
        text: Callable[[str | None, str | None], Erasable],
        upcasts: Mapping[str, Upcast] | None = None,
    ) -> None:
        """`shapes` are structs tagged in the field "event". `upcasts` are keyed by old names."""
        self._text = text
        self._upcasts = upcasts or {}
        any_shape = reduce(operator.or_, shapes)
        self._decoder = msgspec.json.Decoder(
            tuple[any_shape, ...],  # type: ignore[valid-type]
            dec_hook=self._merge_text,
        )

    def row(self, step: Step[E]) -> Row:
        """Raises ValueError for what Postgres would refuse, so that it cannot fail a batch."""
        texts: list[TextRow] = []

        def set_aside(text: Erasable) -> object:
            if text.author is None:
                return text.value
            if text.value is None:
                return {"by": text.author}
            texts.append(TextRow(len(texts), text.author, text.value))
            return {"by": text.author, "text": len(texts) - 1}

        events = Raw(msgspec.json.encode(step.events, enc_hook=set_aside))
        row = Row(step.stream, step.version, step.actor, step.command_id, step.at, events, texts)
        if rb"\u0000" in msgspec.json.encode(row).replace(rb"\\", b""):
            raise ValueError("Postgres cannot store a NUL character")
        return row

    def step(self, row: ReadRow) -> Step[E]:
        position, stream, version, actor, command_id, at, stored, texts = row
        events = self.events(stream, version, stored, texts or {})
        return Step(stream, version, actor, command_id, at.astimezone(UTC), events, position)

    def events(
        self, stream: str, version: int, stored: str, texts: Mapping[str, str]
    ) -> Sequence[E]:
        _texts_of_row.set(texts)
        try:
            return self._decode(stored)
        except (msgspec.DecodeError, KeyError, TypeError) as error:
            raise DamagedStep(stream, version, error) from error

    def _decode(self, stored: str) -> Sequence[E]:
        if self._upcasts and any(f'"{name}"' in stored for name in self._upcasts):
            upcast = [self._upcast(event) for event in msgspec.json.decode(stored)]
            return self._decoder.decode(msgspec.json.encode(upcast))
        return self._decoder.decode(stored)

    def _upcast(self, event: dict[str, Any]) -> dict[str, Any]:
        while upcast := self._upcasts.get(event["event"]):
            event = upcast(event)
        return event

    def _merge_text(self, _type: type, stored: object) -> Erasable:
        if isinstance(stored, dict):
            return self._text(_texts_of_row.get().get(str(stored.get("text"))), stored["by"])
        if not isinstance(stored, str | None):
            raise TypeError("expected text")
        return self._text(stored, None)
