"""Writes an ended game as one file, and reads it back. docs/history.md describes the format."""

import json
import re
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Annotated, Any, TypeVar
from uuid import UUID

import msgspec
from msgspec import Meta, Struct

from events.step import DamagedStep, Step
from games.history import signatures
from games.history.signatures import Signature
from games.rules.chance import seed_hash
from games.rules.contract import Event
from games.rules.table.events import GameStarted, PackChosen
from games.rules.text import Name, Text
from games.sentences import Sentence, sentence
from games.tables.access.text_filter import TextFilter, people_in
from games.tables.storage import CODEC

FORMAT, FORMAT_VERSION = "crumbtable-game", 1
MOST_BYTES = 16 * 1024 * 1024

H = TypeVar("H", bound="Heading")


class BadFile(Exception):
    """A file that is not a sound export. `detail` says what is wrong, and where."""

    def __init__(self, detail: Sentence) -> None:
        super().__init__(detail)
        self.detail = detail


class ExportedStep(Struct, frozen=True):
    """In `events`, `{"by": player, "text": n}` stands for the nth of `texts`."""

    version: int
    at: Annotated[datetime, Meta(tz=True)]
    actor: str
    events: Annotated[list[dict[str, Any]], Meta(min_length=1)]
    texts: list[str | None] = []


class Heading(Struct, frozen=True):
    format: str
    format_version: int


class Export(Heading, frozen=True):
    table: UUID
    seed_hash: str | None
    names: dict[UUID, str | None]
    steps: list[ExportedStep]
    signature: Signature | None = None


def write(table: UUID, steps: Sequence[Step[Event]], text_filter: TextFilter) -> bytes:
    events = [event for step in steps for event in step.events]
    seed = next((event.seed for event in events if isinstance(event, GameStarted)), None)
    names = {UUID(player): text_filter.show(Name(player)) for player in sorted(people_in(events))}
    exported = [_exported(step, text_filter) for step in steps]
    export = Export(FORMAT, FORMAT_VERSION, table, seed and seed_hash(seed), names, exported)
    return msgspec.json.encode(signatures.signed(msgspec.to_builtins(export)))


def _exported(step: Step[Event], text_filter: TextFilter) -> ExportedStep:
    # A pack's body is left out, as it is private to its owner. The phrases that were dealt from it
    # are in the steps that dealt them.
    packs = {e.pack.body for e in step.events if isinstance(e, PackChosen) and e.pack}
    row = CODEC.row(step)
    stored = (Text(text.body, text.author) for text in row.texts)
    texts = [None if text in packs else text_filter.show(text) for text in stored]
    return ExportedStep(step.version, step.at, step.actor, msgspec.json.decode(row.events), texts)


def read(content: bytes) -> Export:
    """Checks only the file's shape. `verify` and `check_signature` check what it says."""
    if len(content) > MOST_BYTES:
        raise BadFile(
            sentence(
                "This file is over {megabytes} MB, which no exported game is.",
                megabytes=MOST_BYTES // 2**20,
            )
        )
    try:
        text = _text(content)
        heading = _decoded(text, Heading)
        if heading.format != FORMAT:
            raise BadFile(sentence("This is not an exported game."))
        if heading.format_version > FORMAT_VERSION:
            raise BadFile(
                sentence(
                    "This file has format version {version}, and needs a newer Crumbtable.",
                    version=heading.format_version,
                )
            )
        return _decoded(text, Export)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        # Translators: {reason} is a technical explanation in English.
        detail = sentence(
            "This is not an exported game, or is damaged: {reason}.", reason=str(error)
        )
        raise BadFile(detail) from None


def _text(content: bytes) -> str:
    """An editor may have saved the file with a byte order mark, or as UTF-16."""
    return content.decode(json.detect_encoding(content))


def _decoded(text: str, shape: type[H]) -> H:
    try:
        return msgspec.json.decode(text, type=shape)
    except msgspec.ValidationError as error:
        # msgspec ends its message with the place, such as `$.steps[3].at`, or the missing field.
        place = re.search(r"`(?:\$\.)?(\w+)(?:\[(\d+)\])?[^`]*`$", str(error))
        if place is None or place[1] == "format":  # Then it may be any JSON file at all.
            raise
        if place[2]:
            raise _unreadable(int(place[2]) + 1) from None
        # Translators: {field} is the name of a field of the file, such as "names".
        detail = sentence("This file's “{field}” field is missing or damaged.", field=place[1])
        raise BadFile(detail) from None


def _unreadable(step: int) -> BadFile:
    return BadFile(
        sentence("Step {step} is damaged, or was written by a newer Crumbtable.", step=step)
    )


def check_signature(export: Export, content: bytes) -> None:
    """Raises BadFile if the file that `export` was read from has changed since it was signed.

    Check the steps first, because a wrong step tells the reader more than a wrong signature.
    """
    if export.signature and not signatures.matches(export.signature, _text(content)):
        raise BadFile(sentence("This file has been changed: its signature does not match."))


def steps_of(
    export: Export, text: Callable[[str | None], str | None] = lambda t: t
) -> list[Step[Event]]:
    """Decodes the file's steps. Everything that people typed is passed through `text`."""
    steps = []
    for due, step in enumerate(export.steps, 1):
        if step.version != due:
            raise BadFile(
                sentence(
                    "Step {step} is missing: the file has step {found} in its place.",
                    step=due,
                    found=step.version,
                )
            )
        texts = {str(slot): said for slot, was in enumerate(step.texts) if (said := text(was))}
        events = msgspec.json.encode(step.events).decode()
        try:
            steps.append(
                CODEC.step((0, "this file", due, step.actor, export.table, step.at, events, texts))
            )
        except DamagedStep:
            raise _unreadable(due) from None
    return steps
