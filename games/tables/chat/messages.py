"""What a message is, who may say it, and who may read it."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from msgspec import Struct

from events.codec import Codec
from events.step import Step
from games.rules.contract import Channel, Event, Seat
from games.rules.refusal import Refusal
from games.rules.table.roles import role_at, role_of
from games.rules.table.state import Table
from games.rules.table.view import channels
from games.rules.text import Name, Text, typed
from games.sentences import sentence
from games.tables.access.text_filter import Reader
from games.tables.frames import Frame

Reaction = Literal["hello", "laugh", "wow", "hmm", "clap", "oops", "hurry", "good_game"]


class Said(Event, frozen=True, tag="chat.said/1"):
    channel: Channel
    seat: Seat | None
    text: Text | None
    reaction: Reaction | None
    table_version: int
    readers: tuple[str, ...] | None
    """For a team's channel, the players who could read it at the time. Nobody else ever may."""


class NewMessage(Struct, frozen=True, forbid_unknown_fields=True):
    """Has either `text` or a `reaction`. If it is sent again with the same `id`, it counts once."""

    text: str | None = None
    reaction: Reaction | None = None
    channel: Channel = "table"
    id: UUID | None = None


class Message(Frame, frozen=True, tag="chat"):
    """`id` counts all of a table's messages. `version` is the table's when this one was said."""

    id: int
    at: datetime
    version: int
    channel: Channel
    player: str
    name: Text
    seat: Seat | None
    text: Text | None
    reaction: Reaction | None


CODEC = Codec([Said], Text)


def stream_of(table: UUID) -> str:
    return f"chat:{table}"


def decide(table: Table, player: str, new: NewMessage, limit: int) -> Said:
    if (new.text is None) == (new.reaction is None):
        raise Refusal("malformed", sentence("A message has either “text” or a “reaction”."))
    if new.text is not None and table.options.chat == "reactions":
        raise Refusal("cannot_speak", sentence("At this table, the chat has reactions only."))
    role = role_of(table, player)
    voice = channels(table, role)
    may_react = voice.reacts and new.channel == "table"
    if new.channel not in voice.writes and not (new.reaction and may_react):
        raise _cannot_speak(new.channel, may_react)
    text = None if new.text is None else typed(new.text, author=player, what="message", limit=limit)
    readers = (
        _team_of(table, role.seat) if new.channel == "team" and role.seat is not None else None
    )
    return Said(new.channel, role.seat, text, new.reaction, table.version, readers)


def _cannot_speak(channel: Channel, may_react: bool) -> Refusal:
    if may_react:
        detail = sentence(
            "You cannot write to “{channel}” just now. You can send a reaction.", channel=channel
        )
    else:
        detail = sentence("You cannot write to “{channel}” just now.", channel=channel)
    return Refusal("cannot_speak", detail)


def _team_of(table: Table, speaker: Seat) -> tuple[str, ...]:
    readers = {
        sitter.player
        for seat, sitter in enumerate(table.sitters)
        if sitter.team == table.sitters[speaker].team
        and sitter.player
        and seat in table.seats_of(sitter.player)
        and "team" in channels(table, role_at(table, seat)).reads
    }
    return tuple(sorted(readers))


def may_read(table: Table, player: str | None, reader: Reader, step: Step[Said]) -> bool:
    """`player` is whose view the reader has. It is None on a shared screen."""
    [said] = step.events
    if step.actor in reader.blocked or (said.text and not reader.hears(step.actor)):
        return False
    if said.readers is not None:
        return player in said.readers
    return said.channel in channels(table, role_of(table, player)).reads


def shown(step: Step[Said]) -> Message:
    [said] = step.events
    return Message(
        id=step.version,
        at=step.at,
        version=said.table_version,
        channel=said.channel,
        player=step.actor,
        name=Name(step.actor),
        seat=said.seat,
        text=said.text,
        reaction=said.reaction,
    )
