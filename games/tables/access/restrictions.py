"""What mutes, blocks, child mode and the word filter keep a player from doing at a table."""

from collections.abc import Collection

from django.utils.translation import get_language
from msgspec import Struct

from games.players import word_filter
from games.players.models import Block, Player, in_future
from games.players.word_filter import SiteWords
from games.rules.contract import Command, Game
from games.rules.refusal import Refusal
from games.rules.table.commands import AddLocalSeat
from games.rules.table.state import Table
from games.sentences import sentence
from games.tables.access.text_filter import Reader

MUTED = "muted", sentence("You are muted, so nothing that you type can reach strangers for now.")
CONFINED = "confined", sentence("New guests at this address can use only private tables for now.")
CHILD = (
    "child_mode",
    sentence("In child mode, that is only for tables that a parent has let you into."),
)
CHILD_IN_PUBLIC = "child_mode", sentence("In child mode, that is only for private tables.")


def kept_from_public(player: Player, game: Game) -> Refusal | None:
    """Why the player may not sit at a public table of this game, if there is a reason."""
    if in_future(player.confined_until):
        return Refusal(*CONFINED)
    return kept_from_strangers(player) if game.free_text else None


def kept_from_strangers(player: Player) -> Refusal | None:
    """Why nothing that the player has typed may go to a public table, if there is a reason."""
    if in_future(player.muted_until):
        return Refusal(*MUTED)
    return Refusal(*CHILD_IN_PUBLIC) if player.is_child else None


def blocked_by(players: Collection[str | None]) -> set[str]:
    blocks = Block.objects.filter(player__in=[player for player in players if player])
    return {str(blocked) for blocked in blocks.values_list("blocked", flat=True)}


def meets_blocked(reader: Reader, table: Table) -> bool:
    """Whether someone whom the reader has blocked hosts the table or has a seat at it."""
    return not reader.blocked.isdisjoint(table.people)


def check_seat(player: Player, table: Table) -> None:
    if not table.private and (refusal := kept_from_public(player, table.game)):
        raise refusal
    new = not table.seats_of(str(player.pk))
    if new and str(player.pk) in blocked_by([table.host, *(s.player for s in table.sitters)]):
        raise Refusal("unwelcome", sentence("You cannot join this table."))


class Vet(Struct, frozen=True):
    """The checks on what a player has typed into a command."""

    reader: Reader
    command: Command
    site_words: SiteWords

    def speaker(self, table: Table) -> None:
        if any(self.command.typed_text) and not table.private:
            _check_speaker(self.reader, table, typing=True)

    def words(self, table: Table) -> None:
        """Call this once the rules have allowed the command, and so have limited its length."""
        for text in self.command.typed_text:
            if isinstance(self.command, AddLocalSeat):
                _check_name(table, text, self.site_words)
            else:
                _check_words(table, text, self.site_words, get_language())


def check_speech(
    speaker: Reader, table: Table, text: str | None, site_words: SiteWords, language: str | None
) -> None:
    """Refuse text that the speaker may not send here. `text` is None for a fixed reaction."""
    _check_speaker(speaker, table, typing=bool(text))
    _check_words(table, text or "", site_words, language)


def _check_speaker(speaker: Reader, table: Table, *, typing: bool) -> None:
    if in_future(speaker.muted_until):
        raise Refusal(*MUTED)
    if typing and speaker.sheltered:
        raise Refusal(*CHILD)
    if not table.private and in_future(speaker.confined_until):
        raise Refusal(*CONFINED)


def _check_words(
    table: Table, text: str, site_words: SiteWords, writers_language: str | None
) -> None:
    language = table.language or writers_language or "en"
    word = word_filter.in_text(_one_line(text), language, site_words) if table.filtered else None
    if word is None:
        return
    if table.private:
        detail = sentence(
            "That has a word that this table's word filter does not allow: “{word}”.", word=word
        )
    else:
        detail = sentence(
            "That has a word that is not allowed at public tables: “{word}”.", word=word
        )
    raise Refusal("bad_language", detail)


def _check_name(table: Table, name: str, site_words: SiteWords) -> None:
    if table.filtered and (word := word_filter.in_name(_one_line(name), site_words)):
        raise Refusal("bad_language", word_filter.refusal_of_a_name(word))


def _one_line(text: str) -> str:
    """The rules have limited the length of this, and not that of the spaces which were typed."""
    return " ".join(text.split())
