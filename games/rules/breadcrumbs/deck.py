"""The decks of cards. A released deck's file is never edited: a change is a new edition."""

from functools import cache
from importlib.resources import files

from msgspec import Struct

from games.rules.text import Text
from games.sentences import name_of

STANDARD = "standard-1"
PHRASES_ON_A_CARD = 3


class Deck(Struct, frozen=True):
    language: str
    name: str


# The first deck of each language is the one that its speakers are offered.
DECKS = {
    STANDARD: Deck("en", name_of("breadcrumbs.standard", "English")),
    "hard-1": Deck("en", name_of("breadcrumbs.hard", "English, harder")),
    "young-1": Deck("en", name_of("breadcrumbs.young", "English, for young children")),
    "spanish-1": Deck("es", name_of("breadcrumbs.spanish", "Spanish")),
    "french-1": Deck("fr", name_of("breadcrumbs.french", "French")),
    "german-1": Deck("de", name_of("breadcrumbs.german", "German")),
}


class Entry(Struct, frozen=True):
    """A phrase as the deck has it, with its clues in order from the subtlest to the plainest."""

    kind: str
    text: str
    aliases: tuple[str, ...]
    clues: tuple[str, ...]


class Phrase(Struct, frozen=True):
    """A phrase as a game records it."""

    text: Text
    aliases: tuple[Text, ...]

    @property
    def answers(self) -> list[str]:
        return [answer.value for answer in (self.text, *self.aliases) if answer.value]


@cache
def cards(edition: str) -> tuple[tuple[Entry, ...], ...]:
    source = files(__package__) / "decks" / f"{edition}.tsv"
    rows = [line.split("\t") for line in source.read_text("utf-8").splitlines()[1:]]
    entries = [
        Entry(kind, text, tuple(filter(None, aliases.split("|"))), tuple(clues))
        for _card, kind, text, aliases, *clues in rows
    ]
    starts = range(0, len(entries), PHRASES_ON_A_CARD)
    return tuple(tuple(entries[start : start + PHRASES_ON_A_CARD]) for start in starts)
