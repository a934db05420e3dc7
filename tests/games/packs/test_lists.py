"""Reading plain lists of phrases, as people type and save them."""

import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.packs.reading.decoding import decoded
from games.packs.warnings_and_errors import Warnings
from games.rules.breadcrumbs.deck import STANDARD, cards
from games.web.problems import Problem
from tests.games.packs.sample_files import refusal, texts, understood

PHRASES = ["Crème brûlée", "101 Dalmatians", "Ready, steady, go", "3 little pigs", "Rock ’n’ roll"]
CLEAN = "\n".join(PHRASES)


def each(template, end="\n"):
    return "".join(template.format(text, n=n) + end for n, text in enumerate(PHRASES, 1))


SAME_AND_UNREMARKABLE = {
    "clean": CLEAN,
    "marked UTF-8": CLEAN.encode("utf-8-sig"),
    "marked UTF-16": CLEAN.encode("utf-16"),
    "marked big-endian UTF-16": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "UTF-32": CLEAN.encode("utf-32"),
    "separate accents": CLEAN.replace("è", "e\u0300"),
    "CRLF": each("{}", "\r\n"),
    "CR": each("{}", "\r"),
    "Unicode line ends": each("{}", "\u2028"),
    "DOS end of file": CLEAN + "\r\n\x1a",
    "blank rows": "\n \n" + each("{}", "\n\n"),
    "stray spaces": each("\t \xa0{} \u200b\t").replace("little ", "little\xa0 "),
    "quotes": each('"{}"'),
    "curly quotes": each("“{}”"),
    "trailing commas": each("{},"),
    "blank columns": each(',"{}",,') + ",,,",
    "blank semicolon columns": each(";{};;"),
    "header": "Phrases\n" + CLEAN,
    "ruled header": "Phrase\n------\n" + CLEAN,
    "dashes": each("- {}"),
    "tight dashes": each("•{}"),
    "checklist": each("- [ ] {}"),
    "Word's bullets": each("\uf0b7\t{}"),
    "numbering": each("{n}. {}"),
    "Word's numbering": each("{n}.\t{}"),
    "lazy numbering": each("1. {}"),
    "brackets": each("({n}) {}"),
    "numbers and dashes": each("{n} - {}"),
    "a column of numbers": each('{n},"{}"'),
    "one line of semicolons": "; ".join(PHRASES),
    "one line of commas": ", ".join(f'"{text}"' if "," in text else text for text in PHRASES),
    "one line of tabs": "\t".join(PHRASES),
}


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
@pytest.mark.parametrize("form", SAME_AND_UNREMARKABLE)
def test_a_list_reads_the_same_however_it_was_saved(form, name):
    assert understood(SAME_AND_UNREMARKABLE[form], name) == ([(p, [], []) for p in PHRASES], [])


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (CLEAN.encode("cp1252"), "read as Windows-1252"),
        ("Games night\n\nphrase\n" + CLEAN, "Row 1: “Games night” was left out"),
        ("Games night\n" + each("* {}"), "Row 1: “Games night” was left out"),
        ("Games night\n" + each("{n}.\t{}"), "Row 1: “Games night” was left out"),
        ("Games night\n" + "; ".join(PHRASES), "Row 1: “Games night” was left out"),
        ("# Games night\n" + CLEAN, "Row 1: “# Games night” was left out"),
        (CLEAN.replace("3 l", "Tales:\n3 l"), "Row 4: “Tales:” was left out"),
        ("Word\n" + CLEAN, "Row 1: “Word” was taken for a header"),
        (each("{n} {}"), "left out as numbering"),
        (CLEAN + "\n???", "Row 6: “???” has no words"),
        (CLEAN + "\nCRÈME  BRÛLÉE", "duplicate of “Crème brûlée” (row 1)"),
    ],
)
def test_what_is_left_out_or_guessed_at_is_told(content, told):
    phrases, (warning,) = understood(content)
    assert [text for text, _, _ in phrases] == PHRASES
    assert told in warning


@pytest.mark.parametrize(
    "phrases",
    [
        ["101 Dalmatians", "3 little pigs", "7 dwarfs", "12 Angry Men"],
        ["3 little pigs", "4 seasons", "5 gold rings"],
        ["1984", "2001: A Space Odyssey", "3.14", "7-Eleven", "-40 degrees", "1. FC Köln"],
        ["20,000 Leagues Under the Sea", "1,001 nights", "10,000 steps"],
        ["Phrase 0", "Phrase 1", "Phrase 2"],
        ["J. K. Rowling", "C. S. Lewis", "A. A. Milne"],
        ["Paris, France", "Lock, stock and barrel", "Stop, look, listen"],
        ["Clue, the board game", "Apple", "Word", "Answer", "Pear"],
        ['"Weird Al" Yankovic', '12" single', "Veni; vidi; vici", "#hashtag"],
        ["<b>bold</b>", "=1+1", "null", "None"],
    ],
)
def test_phrases_that_look_like_formatting_stay_whole(phrases):
    assert texts("\n".join(phrases)) == phrases


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Rock ’n’ roll", "rock 'n' roll"),
        ("Qui est là ?", "qui est là?"),
        ("Jekyll – Hyde", "Jekyll-Hyde"),
        ("Cœur", "coeur"),
        ("Wait…", "Wait..."),
        ("ＡＢＣ", "abc"),
        ("ﬁsh", "Fish"),
    ],
)
def test_a_repeat_differs_only_in_case_spacing_or_typography(first, second):
    assert texts(f"Kite\nMoon\n{first}\n{second}") == ["Kite", "Moon", first]


def test_phrases_that_are_merely_alike_all_stay():
    alike = "cup|cups|The cup|côte|côté|cote|F|F#|F++|Maße|Masse|x²|x2|a part|apart|3|three"
    assert understood(alike.replace("|", "\n")) == ([(p, [], []) for p in alike.split("|")], [])
    assert texts("ılık\nilik\nILIK\nİLİK\nsu", language="tr") == ["ılık", "ilik", "su"]


SCRIPTS = {
    ("ru", "cp1251"): ["Красная площадь", "Медведь", "Самовар"],
    ("ja", "cp932"): ["富士山", "すし", "さくらの木"],
    ("el-GR", "cp1253"): ["Ακρόπολη", "Θάλασσα", "Ελιά"],
    ("pl", "cp1250"): ["Łódź", "żółw", "książka"],
    ("fr", "cp1252"): ["Café", "Thé", "Pâté"],
    ("en", "cp1252"): ["£5 note", "Uncle’s hat", "Öl"],
    ("hi", "utf-8"): ["ताज महल", "قمر", "שלום", "ช้าง", "🍕", "김치", "می\u200cخواهم"],
}


@pytest.mark.parametrize(("language", "legacy"), SCRIPTS)
def test_any_script_is_read_as_unicode_or_in_its_languages_code_page(language, legacy):
    phrases = SCRIPTS[language, legacy]
    for encoding in (legacy, "utf-8", "utf-8-sig", "utf-16"):
        assert texts("\r\n".join(phrases).encode(encoding), language=language) == phrases, encoding


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.text(st.characters(exclude_categories=("Cc", "Cs", "Zl", "Zp", "Cf")))
    | st.just("# coding: cp1252\nCafé"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.sampled_from(["en", "ru", "ja", "zh"]),
)
def test_unicode_is_never_taken_for_something_else(text, encoding, language):
    assert decoded(text.encode(encoding), language, Warnings()) == text


def test_one_line_is_cut_at_its_own_kind_of_comma():
    assert texts("熊猫，长城，饺子") == ["熊猫", "长城", "饺子"]
    assert texts("Kite, 1,001 nights, Moon,") == ["Kite", "1,001 nights", "Moon"]
    assert texts("word,clue,apple,pear") == ["word", "clue", "apple", "pear"]


def test_every_phrase_of_the_standard_deck_survives_a_list():
    phrases = [entry.text for card in cards(STANDARD) for entry in card]
    assert texts("\n".join(phrases)) == phrases


def test_letters_that_another_program_garbled_are_pointed_out():
    assert "Row 2: some letters of “CafÃ©”" in understood("Kite\nCafÃ©\nMoon")[1][0]


@pytest.mark.parametrize(
    ("content", "code", "told"),
    [
        ("", "too_few_phrases", "this has 0"),
        ("Kite\nkite\nMoon", "too_few_phrases", "this has 2"),
        ("phrase,aliases,clues", "too_few_phrases", "this has 0"),
        ("Kite\n\nMoon\n" + "x" * 101, "too_long", "Row 4"),
        ("Kite, Moon, " + "x" * 101, "too_long", "Row 1, item 3"),
        ("Kite\nMo\0on\nPear", "bad_text", "Row 2"),
        ("Kite,toy\nMoon,sky\nPear,fruit", "ambiguous", "Row 1 has both “Kite” and “toy”"),
        ("Kite\nMoon\tSun\nPear", "ambiguous", "Row 2 has both “Moon” and “Sun”"),
        ("Kite, Moon, Sun\nPear, Fig, Plum", "too_few_phrases", "one a row; this has 2"),
        (b"Kite\nMoon\n\x81\x8f", "unreadable", "Save it as UTF-8"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), "unsupported_file", "not a spread"),
        (b"%PDF-1.7\nKite\nMoon", "unsupported_file", "a PDF"),
        (b"\x89PNG\r\n\x1a\n", "unsupported_file", "an image"),
        (b"\xff\xd8\xff\xe0", "unsupported_file", "an image"),
        (r"{\rtf1\ansi Kite, Moon, Pear}", "unsupported_file", "rich text"),
        ('["Kite", "Moon", "Pear"]', "unsupported_file", "JSON"),
        (bytes(range(128)) * 4, "unsupported_file", "not a text file"),
    ],
)
def test_a_refusal_names_the_row_and_the_cause(content, code, told):
    problem = refusal(content)
    assert (problem.status, problem.code) == (400, code)
    assert told in problem.detail


def test_warnings_past_a_hundred_are_counted():
    _, warnings = understood("Moon\nPear\n" + "Kite\n" * 151)
    assert (len(warnings), warnings[-1]) == (101, "And 50 more.")


PIECES = [
    *'\n\n\r\t,,;|""  -•#:\0é',
    "phrase",
    "clues",
    "aliases",
    "sep=",
    " - ",
    "#separator:",
    "#columns:",
    "#tags column:2",
    "1.",
    "2",
    "Kite",
    "Fig",
]


@settings(max_examples=400, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(PIECES), max_size=40).map("".join).map(str.encode) | st.binary(),
    st.sampled_from(["list.txt", "list.csv"]),
)
def test_any_file_gives_a_pack_or_a_refusal(content, name):
    try:
        outcome = len(texts(content, name)) >= 3
    except Problem as problem:
        outcome = bool(problem.details.detail.encode())
    assert outcome
