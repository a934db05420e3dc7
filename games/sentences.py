"""Sentences for people, written in English and translated only as they leave the server.

The rules cannot ask who is reading, so they make a `Sentence`, and `games.web.language` puts it
into the reader's language. The catalogue is extracted from the calls of `sentence` and `counted`,
so their text must be a literal. A comment that starts with "Translators:" on the line above a call
goes into the catalogue with it.
"""

from collections.abc import Mapping
from typing import Self


class Sentence(str):
    """English text that keeps its catalogue entry and the values that were put into it.

    msgspec cannot encode one unaided, so none reaches a client without being translated. An
    f-string, a join or `str()` gives plain English, which can no longer be translated.
    """

    singular: str
    plural: str | None
    params: Mapping[str, object]
    context: str | None

    def __new__(
        cls,
        singular: str,
        plural: str | None,
        params: Mapping[str, object],
        context: str | None = None,
    ) -> Self:
        template = plural if plural and params["count"] != 1 else singular
        made = super().__new__(cls, template.format_map(params) if params else template)
        made.singular, made.plural, made.params, made.context = singular, plural, params, context
        return made

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        """Lets `copy` and `pickle` make one again."""
        return type(self), (self.singular, self.plural, self.params, self.context)


def sentence(template: str, /, **params: object) -> Sentence:
    """`template` names its values, as in "Row {row} is empty." A value may be a `Sentence`."""
    return Sentence(template, None, params)


def counted(singular: str, plural: str, /, *, count: int, **params: object) -> Sentence:
    """A sentence whose form depends on `count`. Other languages may have more than two forms."""
    return Sentence(singular, plural, {"count": count, **params})


def name_of(id: str, english: str) -> Sentence:
    """The name of a game or of something in it. `id` says what is named, as in "cake.desk".

    The text may come from a data file, because the catalogue collects names from each game's `name`
    and `facts()`. If a host has changed the text, it matches no entry and is shown as written.
    """
    return Sentence(english, None, {}, id)
