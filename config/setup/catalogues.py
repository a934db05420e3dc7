"""Compiles the server's catalogues, games/locales/*.po, into the files that Django reads."""

import re
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

# Babel would put the present time in a compiled file, so that no two builds were the same.
FIXED_DATE = datetime(2000, 1, 1, tzinfo=UTC)
PSEUDO_LOCALE = "en_XA"
ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "àƀćđēƒĝĥĩĵķĺḿńōƥǫŕśţũṽŵẋŷźÀßĆĎĒƑĜĤĨĴĶĹḾŃŌƤǪŔŚŢŨṼŴẊŶŹ",
)


def build(checkout: Path) -> None:
    """Compiles each catalogue, and makes the pseudo-locale from the English one."""
    for source in (checkout / "games" / "locales").glob("*.po"):
        catalogue = read_po(BytesIO(source.read_bytes()))
        _write(checkout, source.stem.replace("-", "_"), catalogue)
        if source.stem == "en":
            _write(checkout, PSEUDO_LOCALE, _pseudo(catalogue))


def _write(checkout: Path, locale: str, catalogue: Catalog) -> None:
    target = checkout / "config" / "translations" / locale / "LC_MESSAGES" / "django.mo"
    catalogue.creation_date = FIXED_DATE
    compiled = BytesIO()
    write_mo(compiled, catalogue)
    if not target.exists() or target.read_bytes() != compiled.getvalue():
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(compiled.getvalue())


def _pseudo(english: Catalog) -> Catalog:
    for message in english:
        if isinstance(message.id, tuple):
            message.string = tuple(map(_accented, message.id))
        elif message.id:
            message.string = _accented(str(message.id))
    return english


def _accented(template: str) -> str:
    """Accents every letter but those in the name of a value."""
    return re.sub(r"(\{.*?\})|.", lambda found: found[1] or found[0].translate(ACCENTED), template)
