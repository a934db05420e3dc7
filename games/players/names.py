"""What a player may be called."""

import re
import unicodedata

from confusable_homoglyphs.confusables import confusables_data
from django.conf import settings
from django.core.exceptions import ValidationError

_PUNCTUATION = " .-_'’"
_STAFF_WORDS = ("admin", "administrator", "moderator", "staff", "crumbtable", "system", "official")


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).split())


def key(name: str) -> str:
    """Names with one key are one name. Python folds the case, as Postgres's locale may not."""
    return tidy(tidy(name).casefold())


def likeness(name: str) -> str:
    """Names with one likeness could pass for each other: Cyrillic А for A, or I and 1 for l."""
    spaced = re.sub(rf"(?<=\d)[{re.escape(_PUNCTUATION)}]+(?=\d)", "/", tidy(name))
    shapes = "".join(shape(c) for c in spaced if c not in _PUNCTUATION and not _is_unseen(c))
    return "".join(map(shape, shapes.casefold())).casefold().replace("rn", "m")


def validate(name: str) -> None:
    if len(name) > settings.NAME_LENGTH:
        message = f"A name can be {settings.NAME_LENGTH} characters long at most."
        raise ValidationError(message, "name_too_long")
    if any(unicodedata.category(c)[0] not in "LMN" and c not in _PUNCTUATION for c in name):
        message = "A name can have letters, digits, spaces and . - _ ' only."
        raise ValidationError(message, "name_invalid")
    if not any(character.isalnum() and not _is_unseen(character) for character in name):
        raise ValidationError("A name needs a letter or a digit.", "name_invalid")


def taken() -> ValidationError:
    message = "Someone has that name, or one just like it. Try adding an initial."
    return ValidationError(message, "name_taken")


def sounds_like_staff(name: str) -> bool:
    words = re.split(f"[{re.escape(_PUNCTUATION)}]|(?<=[a-z])(?=[A-Z])", name)
    parts = [part for whole in (name, *words) for part in (whole, whole.rstrip("0123456789"))]
    # In capitals an I is taken for an l, so here the two count as one letter.
    found = {likeness(part).replace("i", "l") for part in parts}
    return any(likeness(word).replace("i", "l") in found for word in _STAFF_WORDS)


def shape(character: str) -> str:
    if character.isascii():
        return {"I": "l", "1": "l", "0": "o"}.get(character, character)
    twins = (twin["c"] for twin in confusables_data.get(character, ()))
    return next((twin for twin in twins if twin.isascii() and twin.isalnum()), character)


def _is_unseen(character: str) -> bool:
    """Letters and marks that draw nothing."""
    name = unicodedata.name(character, "")
    return any(sign in name for sign in ("FILLER", "VARIATION SELECTOR", "GRAPHEME JOINER"))
