"""Says which names are allowed, and when two names count as the same."""

import re
import unicodedata

from confusable_homoglyphs.confusables import confusables_data
from django.conf import settings

from games.sentences import counted, sentence
from games.web.problems import Invalid

_PUNCTUATION = " .-_'’"
_STAFF_WORDS = ("admin", "administrator", "moderator", "staff", "crumbtable", "system", "official")


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).split())


def key(name: str) -> str:
    """Names with the same key are the same name. Case is folded here, as Postgres might not."""
    return tidy(tidy(name).casefold())


def likeness(name: str) -> str:
    """Names with the same likeness look alike, as with a Cyrillic А for A, or I and 1 for l."""
    spaced = re.sub(rf"(?<=\d)[{re.escape(_PUNCTUATION)}]+(?=\d)", "/", tidy(name))
    shapes = "".join(shape(c) for c in spaced if c not in _PUNCTUATION and not _is_unseen(c))
    return "".join(map(shape, shapes.casefold())).casefold().replace("rn", "m")


def validate(name: str) -> None:
    if len(name) > settings.NAME_LENGTH:
        message = counted(
            "A name can be {count} character long at most.",
            "A name can be {count} characters long at most.",
            count=settings.NAME_LENGTH,
        )
        raise Invalid(message, "name_too_long")
    if any(unicodedata.category(c)[0] not in "LMN" and c not in _PUNCTUATION for c in name):
        message = sentence("A name can have letters, digits, spaces and . - _ ' only.")
        raise Invalid(message, "name_invalid")
    if not any(character.isalnum() and not _is_unseen(character) for character in name):
        raise Invalid(sentence("A name needs a letter or a digit."), "name_invalid")


def taken() -> Invalid:
    message = sentence("Someone has that name, or one just like it. Try adding an initial.")
    return Invalid(message, "name_taken")


def sounds_like_staff(name: str) -> bool:
    words = re.split(f"[{re.escape(_PUNCTUATION)}]|(?<=[a-z])(?=[A-Z])", name)
    parts = [part for whole in (name, *words) for part in (whole, whole.rstrip("0123456789"))]
    # A capital I looks like an l, so here the two count as one letter.
    found = {likeness(part).replace("i", "l") for part in parts}
    return any(likeness(word).replace("i", "l") in found for word in _STAFF_WORDS)


def shape(character: str) -> str:
    """The ASCII letter or digit that a character looks like, or else the character itself."""
    if character.isascii():
        return {"I": "l", "1": "l", "0": "o"}.get(character, character)
    twins = (twin["c"] for twin in confusables_data.get(character, ()))
    return next((twin for twin in twins if twin.isascii() and twin.isalnum()), character)


def _is_unseen(character: str) -> bool:
    """Whether a character is one of the letters and marks that draw nothing."""
    name = unicodedata.name(character, "")
    return any(sign in name for sign in ("FILLER", "VARIATION SELECTOR", "GRAPHEME JOINER"))
