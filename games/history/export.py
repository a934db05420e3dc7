"""Writes an ended game as one file, and reads it back. docs/history.md describes the format."""

import json
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Annotated, Any
from uuid import UUID

import msgspec
from msgspec import Meta, Struct

from events.step import DamagedStep, Step
from games.rules.chance import seed_hash
from games.rules.contract import Event
from games.rules.table.events import GameStarted, PackChosen
from games.rules.text import Name, Text
from games.sentences import Sentence, sentence
from games.tables.access.text_filter import TextFilter, people_in
from games.tables.storage import CODEC

FORMAT, FORMAT_VERSION = "crumbtable-game", 1
MOST_BYTES = 16 * 1024 * 1024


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


def write(table: UUID, steps: Sequence[Step[Event]], text_filter: TextFilter) -> bytes:
    events = [event for step in steps for event in step.events]
    seed = next((event.seed for event in events if isinstance(event, GameStarted)), None)
    names = {UUID(player): text_filter.show(Name(player)) for player in sorted(people_in(events))}
    exported = [_exported(step, text_filter) for step in steps]
    export = Export(FORMAT, FORMAT_VERSION, table, seed and seed_hash(seed), names, exported)
    return msgspec.json.encode(export)


def _exported(step: Step[Event], text_filter: TextFilter) -> ExportedStep:
    # A pack's body is left out, as it is private to its owner. The phrases that were dealt from it
    # are in the steps that dealt them.
    packs = {e.pack.body for e in step.events if isinstance(e, PackChosen) and e.pack}
    row = CODEC.row(step)
    stored = (Text(text.body, text.author) for text in row.texts)
    texts = [None if text in packs else text_filter.show(text) for text in stored]
    return ExportedStep(step.version, step.at, step.actor, msgspec.json.decode(row.events), texts)


def read(content: bytes) -> Export:
    if len(content) > MOST_BYTES:
        raise BadFile(
            sentence(
                "This file is over {megabytes} MB, which no exported game is.",
                megabytes=MOST_BYTES // 2**20,
            )
        )
    try:
        # An editor may have saved it with a byte order mark, or as UTF-16.
        text = content.decode(json.detect_encoding(content))
        heading = msgspec.json.decode(text, type=Heading)
        if heading.format != FORMAT:
            raise BadFile(sentence("This is not an exported game."))
        if heading.format_version > FORMAT_VERSION:
            raise BadFile(
                sentence(
                    "This file has format version {version}, and needs a newer Crumbtable.",
                    version=heading.format_version,
                )
            )
        return msgspec.json.decode(text, type=Export)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        # Translators: {reason} is a technical explanation in English.
        detail = sentence(
            "This is not an exported game, or is damaged: {reason}.", reason=str(error)
        )
        raise BadFile(detail) from None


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
        except DamagedStep as damage:
            # Translators: {reason} is a technical explanation in English.
            detail = sentence(
                "Step {step} cannot be read: {reason}.", step=due, reason=str(damage.__cause__)
            )
            raise BadFile(detail) from None
    return steps
