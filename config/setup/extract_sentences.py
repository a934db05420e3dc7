"""Writes games/locales/en.po, the list of all that the server can say, for translators.

Run it after changing a sentence: `.venv/bin/python -m config.setup.extract_sentences`.
"""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

import msgspec
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from games.rules.contract import Game
from games.rules.registry import GAMES
from games.sentences import Sentence

CHECKOUT = Path(__file__).parents[2]
TARGET = CHECKOUT / "games" / "locales" / "en.po"

# Babel's own header has dates in it, which would change the file on every run.
HEADER = rb"""# Written by `python -m config.setup.extract_sentences`. Do not edit it.
# Translate a copy, named after its language. Keep the names in {braces} as they are.
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

"""

# These say which arguments of each function are text. Babel reads one entry from a call, and
# `located` has two, so each file is read twice.
_KEYWORDS: tuple[dict[str, Any], ...] = (
    {"sentence": (1,), "counted": (1, 2), "located": (2,)},
    {"located": (3,)},
)


def source_files() -> list[Path]:
    return sorted(path for top in ("config", "games") for path in (CHECKOUT / top).rglob("*.py"))


def extracted() -> bytes:
    catalogue = Catalog()
    for path in source_files():
        for keywords in _KEYWORDS:
            found = extract_from_file(
                "python", path, keywords, ["Translators:"], strip_comment_tags=True
            )
            for _line, text, comments, _context in found:
                catalogue.add(text, auto_comments=comments)
    for game in GAMES.values():
        for name in _names(game):
            catalogue.add(name.singular, context=name.context)
    entries = BytesIO()
    write_po(entries, catalogue, width=100, omit_header=True, sort_output=True)
    return HEADER + entries.getvalue().rstrip() + b"\n"


def _names(game: Game) -> Iterator[Sentence]:
    """msgspec hands its hook whatever it cannot encode, which here is every `Sentence`."""
    found: list[Sentence] = []
    msgspec.json.encode((game.name, game.facts()), enc_hook=found.append)
    return (name for name in found if name.context)


if __name__ == "__main__":
    TARGET.write_bytes(extracted())
