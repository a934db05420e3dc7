"""Sentences for people, written in English and translated only as they leave the server.

The rules cannot ask who is reading, so they make a `Sentence`, and `games.web.language` puts it
into the reader's language. The catalogue is extracted from the calls of `sentence` and `counted`.
"""

from collections.abc import Mapping
from typing import Self


class Sentence(str):
    """English text that keeps its catalogue entry and the values that were put into it.

    msgspec cannot encode one unaided, so none reaches a client without being translated.
    """

    singular: str
    plural: str | None
    params: Mapping[str, object]

    def __new__(cls, singular: str, plural: str | None, params: Mapping[str, object]) -> Self:
        template = plural if plural and params["count"] != 1 else singular
        made = super().__new__(cls, template.format_map(params) if params else template)
        made.singular, made.plural, made.params = singular, plural, params
        return made


def sentence(template: str, /, **params: object) -> Sentence:
    """`template` names its values, as in "Row {row} is empty." A value may be a `Sentence`."""
    return Sentence(template, None, params)


def counted(singular: str, plural: str, /, *, count: int, **params: object) -> Sentence:
    """A sentence whose form depends on `count`. Other languages may have more than two forms."""
    return Sentence(singular, plural, {"count": count, **params})
