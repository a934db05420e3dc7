"""Looks up the site's own translations, so that a test need not repeat their wording."""

from functools import cache
from io import BytesIO

from babel.messages.pofile import read_po

from tests.support.servers import CHECKOUT


def page_says(language, english, context=None):
    return _translation("frontend/src/locales", language, english, context)


def server_says(language, english, context=None):
    """A counted sentence is asked for by its singular, and comes with all its forms."""
    return _translation("games/locales", language, english, context)


def _translation(folder, language, english, context):
    entry = _catalogue(folder, language).get(english, context)
    return entry.id if language == "en" else entry.string


@cache
def _catalogue(folder, language):
    return read_po(BytesIO((CHECKOUT / folder / f"{language}.po").read_bytes()))
