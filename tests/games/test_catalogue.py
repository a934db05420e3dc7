"""The catalogues in games/locales hold all that the server says, in a form that can be filled."""

import ast
from io import BytesIO
from string import Formatter

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po

from config.setup import extract_sentences
from config.setup.extract_sentences import CHECKOUT, TARGET, updated

TEXT_ARGUMENTS = {"sentence": slice(0, 1), "counted": slice(0, 2), "located": slice(1, 3)}
CATALOGUES = sorted(TARGET.parent.glob("*.po"))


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
                given |= {"row", "text"} if None in given else set()  # A row's `**cited`.
                given |= {"row", "item"} if node.func.id == "located" else set()
                found.append((where, [text.value for text in texts], given))
    assert found
    return found


def test_every_catalogue_is_current():
    english = extract_sentences.extracted()
    stale = [
        path.name
        for path in CATALOGUES
        if path.read_text("utf-8") != updated(path, english).decode()
    ]
    assert not stale, "Run: .venv/bin/python -m config.setup.extract_sentences"


def test_the_server_and_the_pages_have_the_same_languages():
    of_pages = (CHECKOUT / "frontend/src/locales").glob("*.po")
    assert {path.stem for path in of_pages} == {path.stem for path in CATALOGUES}


def test_extraction_misses_no_call(calls):
    listed = {form for entry in entries(TARGET) for form in forms(entry.id)}
    assert [where for where, templates, _ in calls if not listed.issuperset(templates)] == []


def test_every_call_gives_the_values_that_its_text_names(calls):
    assert [where for where, templates, given in calls if names_in(*templates) - given] == []


def test_the_names_of_games_and_of_their_pieces_are_listed():
    names = {entry.context: entry.id for entry in entries(TARGET)}
    assert names["breadcrumbs"] == "Breadcrumbs"
    assert names["cake.music_room"] == "Music Room"
    assert names["cake.gallery"] == "Gallery"
    assert names["cake.lemonade"] == "lemonade"


def test_every_sentence_has_named_values_only():
    for entry in entries(TARGET):
        assert all(name.isidentifier() for name in names_in(*forms(entry.id))), entry.id
        assert not entry.python_format, entry.id
        assert all(form == form.strip() for form in forms(entry.id)), entry.id


def fields_in(*templates):
    """Each value with its format. Raises ValueError if a brace is not closed."""
    parts = (part[1:] for template in templates for part in Formatter().parse(template))
    return {part for part in parts if part[0] is not None}


def fault_of(entry):
    if not all(form.strip() for form in forms(entry.string)):
        return "has no translation"
    if entry.fuzzy:
        return "is marked fuzzy"
    try:
        each_form = [fields_in(form) for form in forms(entry.string)]
    except ValueError:
        return "does not compile"
    # One form may spell its number out, as in "one card".
    english, count = fields_in(*forms(entry.id)), {("count", "", None), ("count", ",", None)}
    optional = count if entry.pluralizable else set()
    if any(fields - optional != english - optional for fields in each_form):
        return "has other values than the English"
    return None if english <= set().union(*each_form) else "has other values than the English"


@pytest.mark.parametrize("language", [path.stem for path in CATALOGUES if path != TARGET])
def test_every_sentence_is_translated_with_the_same_values(language):
    found = [(entry.id, fault_of(entry)) for entry in entries(TARGET.with_stem(language))]
    faults = [f"{english!r} {fault}" for english, fault in found if fault]
    assert not faults, "\n".join(faults)


ROW, CARDS = "Row {row} is empty.", ("{count:,} card", "{count:,} cards")


@pytest.mark.parametrize(
    ("english", "translation", "flags", "fault"),
    [
        (ROW, "Zeile {row} ist leer.", [], None),
        (CARDS, ("eine Karte", "{count:,} Karten"), [], None),
        (ROW, "", [], "has no translation"),
        (CARDS, ("eine Karte", ""), [], "has no translation"),
        (ROW, "Zeile {row} ist leer.", ["fuzzy"], "is marked fuzzy"),
        (ROW, "Zeile {row ist leer.", [], "does not compile"),
        (ROW, "Die Zeile ist leer.", [], "has other values than the English"),
        (ROW, "{zeile} {row} ist leer.", [], "has other values than the English"),
        (ROW, "Zeile {row:q} ist leer.", [], "has other values than the English"),
        (CARDS, ("Karte", "Karten"), [], "has other values than the English"),
    ],
)
def test_the_check_finds_each_kind_of_fault(english, translation, flags, fault):
    assert fault_of(Catalog().add(english, translation, flags=flags)) == fault


def test_extraction_starts_a_language_and_then_keeps_its_header_and_translations(tmp_path):
    path = tmp_path / "pl.po"

    def extract(*sentences):
        english = Catalog()
        for each in sentences:
            english.add(each)
        path.write_bytes(updated(path, english))
        return {entry.id: (entry.string, entry.fuzzy) for entry in entries(path)}

    path.touch()
    assert extract("Gone", ROW, CARDS)[CARDS] == (("", "", ""), False)
    translated = path.read_text().replace('empty."\nmsgstr ""', 'empty."\nmsgstr "Pusty {row}"')
    path.write_text("# By Ada.\n" + translated.replace('[0] ""', '[0] "karta"'))
    reworded = (CARDS[0], "{count:,} playing cards")
    assert extract("New", ROW, reworded) == {
        "New": ("", False),
        ROW: ("Pusty {row}", False),
        reworded: (("karta", "", ""), True),
    }
    assert path.read_text().startswith("# By Ada.\n")
