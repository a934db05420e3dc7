"""The structs in which the routes give a pack."""

from datetime import datetime
from uuid import UUID

from msgspec import Struct

from games.packs.phrases import PackPhrase


class ListedPack(Struct, frozen=True):
    """A pack without its phrases. `suits_bots` is true if each has a clue for a bot to give."""

    id: UUID
    name: str
    size: int
    suits_bots: bool
    saved_at: datetime
    language: str
    version: int
    """It goes up by one with each change."""


class Pack(ListedPack, frozen=True):
    """A pack with its phrases. `warnings` say what this request left out or guessed at, and are not
    stored.
    """

    phrases: list[PackPhrase]
    link: str | None
    """The address at which it is shared."""
    warnings: list[str] = []


class OpenedPack(ListedPack, frozen=True):
    """Someone else's pack, with the key of the link by which I opened it."""

    key: str


class SharedPack(ListedPack, frozen=True):
    """A pack as its link shows it."""

    phrases: list[PackPhrase]
    owner: UUID
    owner_name: str
