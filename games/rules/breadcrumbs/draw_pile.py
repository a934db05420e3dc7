"""The card holder: a deck or a pack, and how far a group has got through it."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from games.rules.breadcrumbs.deck import DECKS, PHRASES_ON_A_CARD, Entry, Phrase, cards
from games.rules.breadcrumbs.packs import entries_at
from games.rules.chance import Chance
from games.rules.contract import Pack, Setup
from games.rules.text import Text

Card = tuple[Phrase, ...]


class Holder(Struct, frozen=True):
    edition: str
    pack: Pack | None
    drawn: tuple[int, ...] = ()
    """The deck's cards, or the pack's phrases, that this pass through it has used."""

    @classmethod
    def of(cls, setup: Setup) -> Self:
        """Carries over what the group has drawn, except what has since been cut from the pack."""
        holder = cls(setup.edition, setup.pack)
        return holder.after(tuple(number for number in setup.drawn if number < holder.size))

    @property
    def size(self) -> int:
        return self.pack.size if self.pack else len(cards(self.edition))

    @property
    def language(self) -> str:
        return (self.pack or DECKS[self.edition]).language

    @property
    def suits_bots(self) -> bool:
        return self.pack is None or self.pack.suits_bots

    def after(self, drawn: tuple[int, ...]) -> Self:
        used = (*self.drawn, *drawn)
        return replace(self, drawn=used[len(used) - len(used) % self.size :])

    def draw(self, chance: Chance) -> tuple[tuple[int, ...], Card] | None:
        """Gives the numbers drawn and the card that they make, or None if the pack is erased."""
        if self.pack is None:
            numbers = self._pick(1, chance)
            return numbers, tuple(_phrase(entry, None) for entry in cards(self.edition)[numbers[0]])
        if not self.pack.body.value:
            return None
        numbers = self._pick(PHRASES_ON_A_CARD, chance)
        entries = entries_at(self.pack, numbers)
        return numbers, tuple(_phrase(entry, self.pack.body.author) for entry in entries)

    def _pick(self, count: int, chance: Chance) -> tuple[int, ...]:
        """Picks unused numbers, starting the deck again if it runs out, but never one twice."""
        picked: tuple[int, ...] = ()
        for _ in range(count):
            used = {*self.after(picked).drawn, *picked}
            picked += (chance.pick([n for n in range(self.size) if n not in used]),)
        return picked


def _phrase(entry: Entry, author: str | None) -> Phrase:
    return Phrase(Text(entry.text, author), tuple(Text(alias, author) for alias in entry.aliases))
