"""Puts a `Sentence` into the active language, with Django's gettext."""

from string import Formatter
from typing import Any, cast

from django.utils.formats import number_format
from django.utils.translation import gettext, ngettext, pgettext

from games.sentences import Sentence


class LocalFormatter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> Any:
        """`{count:,}` groups the digits as the active language does."""
        if format_spec == ",":
            return number_format(value, force_grouping=True)
        return super().format_field(value, format_spec)


def translated(text: str) -> str:
    """Translates a `Sentence`. Plain text, such as a library's own message, is left as it is."""
    if not isinstance(text, Sentence):
        return text
    if text.plural:
        template = ngettext(text.singular, text.plural, cast(int, text.params["count"]))
    elif text.context:
        template = pgettext(text.context, text.singular)
    else:
        template = gettext(text.singular)
    return LocalFormatter().vformat(template, (), params_of(text)) if text.params else template


def params_of(text: str) -> dict[str, Any]:
    """The values in a sentence, by name."""
    params = text.params if isinstance(text, Sentence) else {}
    return {
        name: translated(value) if isinstance(value, Sentence) else value
        for name, value in params.items()
    }
