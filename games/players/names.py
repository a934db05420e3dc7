"""What a player may be called."""

import unicodedata

from django.conf import settings
from django.core.exceptions import ValidationError

_PUNCTUATION = " .-_'’"


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).split())


def key(name: str) -> str:
    """Names with one key are one name. Python folds the case, as Postgres's locale may not."""
    return tidy(name).casefold()


def validate(name: str) -> None:
    if len(name) > settings.NAME_LENGTH:
        message = f"A name can be {settings.NAME_LENGTH} characters long at most."
        raise ValidationError(message, "name_too_long")
    if any(unicodedata.category(c)[0] not in "LMN" and c not in _PUNCTUATION for c in name):
        message = "A name can have letters, digits, spaces and . - _ ' only."
        raise ValidationError(message, "name_invalid")
    if not any(character.isalnum() for character in name):
        raise ValidationError("A name needs a letter or a digit.", "name_invalid")
