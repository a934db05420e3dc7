"""Lists all that the server can say in each catalogue in games/locales, and keeps its translations.

Run it after changing a sentence: `.venv/bin/python -m config.setup.extract_sentences`.
"""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

import msgspec
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from games.rules.contract import Game
from games.rules.registry import GAMES
from games.sentences import Sentence

CHECKOUT = Path(__file__).parents[2]
TARGET = CHECKOUT / "games" / "locales" / "en.po"

# Babel's own header has dates in it, which would change the file on every run.
HEADER = rb"""# Written by `python -m config.setup.extract_sentences`. Do not edit it.
# docs/translating.md says how to add a language.
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

"""

NEW_HEADER = r"""msgid ""
msgstr ""
"Language: {language}\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: {plurals}\n"

"""

# These say which arguments of each function are text. Babel reads one entry from a call, and
# `located` has two, so each file is read twice.
_KEYWORDS: tuple[dict[str, Any], ...] = (
    {"sentence": (1,), "counted": (1, 2), "located": (2,)},
    {"located": (3,)},
)


def source_files() -> list[Path]:
    return sorted(path for top in ("config", "games") for path in (CHECKOUT / top).rglob("*.py"))


def extracted() -> Catalog:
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
    return catalogue


def updated(path: Path, english: Catalog) -> bytes:
    """What a language's catalogue should hold now. An empty file starts a new language."""
    written = path.read_bytes().replace(b"\r\n", b"\n")
    if path == TARGET:
        header = HEADER
    elif written.strip():
        header = written.partition(b"\n\n")[0].rstrip() + b"\n\n"
    else:
        header = _new_header(path.stem)
    before = read_po(BytesIO(written or header))
    after = Catalog()
    after.mime_headers = [("Plural-Forms", before.plural_forms)]
    for message in filter(lambda message: message.id, english):
        entry = after.add(message.id, context=message.context, auto_comments=message.auto_comments)
        if old := before.get(message.id, message.context):
            entry.string, entry.user_comments = old.string, old.user_comments
            # Babel finds a counted sentence by its singular, so only its plural may have changed.
            if old.fuzzy or (old.id != message.id and any(old.string or ())):
                entry.flags.add("fuzzy")
    entries = BytesIO()
    write_po(entries, after, width=100, omit_header=True, sort_output=True)
    return header + entries.getvalue().rstrip() + b"\n"


def _new_header(language: str) -> bytes:
    plurals = Catalog(locale=language.replace("-", "_")).plural_forms
    return NEW_HEADER.format(language=language, plurals=plurals).encode()


def _names(game: Game) -> Iterator[Sentence]:
    """msgspec hands its hook whatever it cannot encode, which here is every `Sentence`."""
    found: list[Sentence] = []
    msgspec.json.encode((game.name, game.facts()), enc_hook=found.append)
    return (name for name in found if name.context)


if __name__ == "__main__":
    sentences = extracted()
    for each in TARGET.parent.glob("*.po"):
        each.write_bytes(updated(each, sentences))
