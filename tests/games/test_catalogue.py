"""The catalogues in games/locales hold all that the server says, in a form that can be filled."""

import ast
from io import BytesIO
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from config.setup import extract_sentences

TEXT_ARGUMENTS = {"sentence": slice(0, 1), "counted": slice(0, 2), "located": slice(1, 3)}
CATALOGUES = sorted(extract_sentences.TARGET.parent.glob("*.po"))


def entries(path):
    return [entry for entry in read_po(BytesIO(path.read_bytes())) if entry.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def names_in(*templates):
    """Raises ValueError if a brace is not closed."""
    parts = (part for template in templates for part in Formatter().parse(template))
    return {name for _, name, _, _ in parts if name is not None}


@pytest.fixture(scope="module")
def calls():
    """Each call that makes a sentence: where it is, its templates and the names of its values."""
    found = []
    for path in extract_sentences.source_files():
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in TEXT_ARGUMENTS:
                where, texts = f"{path}:{node.lineno}", node.args[TEXT_ARGUMENTS[node.func.id]]
                assert all(isinstance(text, ast.Constant) for text in texts), where
                given = {keyword.arg for keyword in node.keywords}
                given |= {"row", "item"} if node.func.id == "located" else set()
                found.append((where, [text.value for text in texts], given))
    assert found
    return found


def test_the_english_catalogue_is_current():
    advice = "Run: .venv/bin/python -m config.setup.extract_sentences"
    assert extract_sentences.TARGET.read_text("utf-8") == extract_sentences.extracted().decode(), (
        advice
    )


def test_extraction_misses_no_call(calls):
    listed = {form for entry in entries(extract_sentences.TARGET) for form in forms(entry.id)}
    assert [where for where, templates, _ in calls if not listed.issuperset(templates)] == []


def test_every_call_gives_the_values_that_its_text_names(calls):
    assert [where for where, templates, given in calls if names_in(*templates) - given] == []


def test_the_names_of_games_and_of_their_pieces_are_listed():
    names = {entry.context: entry.id for entry in entries(extract_sentences.TARGET)}
    assert names["breadcrumbs"] == "Breadcrumbs"
    assert names["cake.music_room"] == "Music Room"
    assert names["cake.gallery"] == "Gallery"
    assert names["cake.lemonade"] == "lemonade"


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.name)
def test_every_entry_has_named_values_only_and_its_translation_adds_none(path):
    for entry in entries(path):
        english = names_in(*forms(entry.id))
        assert all(name.isidentifier() for name in english), entry.id
        assert not entry.python_format, entry.id
        assert all(form == form.strip() for form in forms(entry.id)), entry.id
        known = english | {"count"} if entry.pluralizable else english
        assert names_in(*forms(entry.string)) <= known, entry.id
