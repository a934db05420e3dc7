"""The language that a player reads: the one that they chose, or else their browser's."""

from contextlib import suppress

from django.utils import translation

from games.players.models import Player
from games.sentences import sentence
from games.web.problems import Problem


def language_of(player: object, otherwise: str) -> str:
    """`player` may be anonymous, or may have chosen a language that the site no longer has."""
    if isinstance(player, Player) and player.language:
        with suppress(LookupError):
            return translation.get_supported_language_variant(player.language)
    return otherwise


def activate_for(player: object) -> None:
    """Answers the rest of this request in the player's language, if they have chosen one."""
    if chosen := language_of(player, ""):
        translation.activate(chosen)


def offered(tag: str) -> str:
    """The site's own language for a tag, such as `es` for `es-MX`."""
    try:
        return translation.get_supported_language_variant(tag.lower())
    except LookupError:
        detail = sentence("This site does not have that language.")
        raise Problem(400, "unknown_language", detail) from None
