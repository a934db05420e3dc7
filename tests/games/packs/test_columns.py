"""Reading text files that have columns of phrases, aliases and clues."""

import csv
import io

import pytest

from tests.games.packs.sample_files import refusal, texts, understood

PACK = [
    ("New York", ["NYC", "Big Apple"], ["It never sleeps", "Yellow cabs, tall towers"]),
    ("Ready, steady, go", [], ["Three words; then run", 'A "start"']),
    ("Café", ["Coffee shop"], []),
]
ROWS = [
    ["New York", "NYC|Big Apple", "It never sleeps", "Yellow cabs, tall towers"],
    ["Ready, steady, go", "", "Three words; then run", 'A "start"'],
    ["Café", "Coffee shop", "", ""],
]
HEADER = ["phrase", "aliases", "clue 1", "clue 2"]


def written(rows=(HEADER, *ROWS), **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


SAME = {
    "commas": written(),
    "semicolons": written(delimiter=";"),
    "tabs": written(delimiter="\t"),
    "bars": written(delimiter="|"),
    "Excel's Unicode text": written(delimiter="\t").encode("utf-16"),
    "all quoted": written(quoting=csv.QUOTE_ALL),
    "spaces around quotes": written(quoting=csv.QUOTE_ALL).replace('","', '" , "'),
    "a sep line": "sep=;\r\n" + written(delimiter=";"),
    "blank rows and columns": written([[], *(["", *row, ""] for row in (HEADER, *ROWS)), [""] * 6]),
    "columns reversed": written(row[::-1] for row in (HEADER, *ROWS)),
    "other names": written([[" WORD ", "Also accept", "Hint #1", "hint_2"], *ROWS]),
    "wordy names": written([["Secret phrase*", "Alias(es)", "First clue", "Last clue"], *ROWS]),
    "the header twice": written([HEADER, ROWS[0], HEADER, *ROWS[1:]]),
    "aliases with commas": written().replace("NYC|Big Apple", '"NYC, Big Apple"'),
    "aliases with semicolons": written().replace("NYC|Big Apple", "NYC; Big Apple"),
    "numbered": written([HEADER, *([f"{n}. {a}", *b] for n, (a, *b) in enumerate(ROWS, 1))]),
    "clues on lines of one cell": written(
        [["phrase", "aliases", "clues"], *([a, b, f"{c}\n{d}"] for a, b, c, d in ROWS)]
    ),
}


@pytest.mark.parametrize("name", ["pasted.txt", "table.csv"])
@pytest.mark.parametrize("form", SAME)
def test_a_table_reads_the_same_however_it_was_saved(form, name):
    assert understood(SAME[form], name) == (PACK, [])


@pytest.mark.parametrize(
    ("content", "told"),
    [
        ("Games night, part 2\n\n" + written(), "Row 1: “Games night” was left out"),
        ("Phrases;;;\n" + written(delimiter=";"), "Row 1: “Phrases” was left out"),
        (written([[*HEADER, "Notes"], *([*row, "ok"] for row in ROWS)]), "The column “Notes”"),
        (written([["", *HEADER], *([n, *row] for n, row in enumerate(ROWS))]), "The column “1”"),
        (written([["Place", *HEADER[1:]], *ROWS]), "taken from the column “Place”"),
        (written().replace("Coffee shop,", "Coffee shop,Two cafes"), "Row 4: the clue “Two cafes”"),
    ],
)
def test_what_is_left_out_or_guessed_at_is_told(content, told):
    phrases, (warning,) = understood(content, "table.csv")
    assert phrases == PACK
    assert told in warning


def test_a_column_of_clues_is_cut_at_semicolons_and_a_column_of_one_clue_is_not():
    rows = "\nKite,String; wind\nMoon,\nPear,"
    assert understood("phrase,clues" + rows)[0][0] == ("Kite", [], ["String", "wind"])
    assert understood("phrase,clue" + rows)[0][0] == ("Kite", [], ["String; wind"])


def test_an_alias_keeps_its_commas_where_its_phrase_has_some():
    phrases, _ = understood("phrase\taka\nReady, steady, go\tReady, set, go\nMoon\nPear")
    assert phrases[0] == ("Ready, steady, go", ["Ready, set, go"], [])


def test_cards_of_three_phrases_a_row_are_read_across_if_the_host_says_so():
    content = "Phrase 1,Phrase 2,Phrase 3\nKite,Moon,Pear\nFig,Sun,"
    assert refusal(content).code == "ambiguous"
    assert texts(content, columns=["phrase"] * 3) == ["Kite", "Moon", "Pear", "Fig", "Sun"]


def test_a_header_of_one_column_keeps_every_row_whole():
    assert texts("phrase\nA,B\nC,D\nE,F", "table.csv") == ["A,B", "C,D", "E,F"]


def test_quotation_marks_may_be_text():
    content = 'phrase\tclue\n"Weird Al" Yankovic\tAccordion\nKite\t"Go fly" one\nMoon\tTides'
    assert understood(content)[0][:2] == [
        ('"Weird Al" Yankovic', [], ["Accordion"]),
        ("Kite", [], ['"Go fly" one']),
    ]


@pytest.mark.parametrize(
    ("content", "code", "told"),
    [
        ("phrase,clue\nKite,Wind\nMoon,Luna,Tides", "ambiguous", "Row 3 has more cells"),
        ('phrase,clue\nKite,Wind\n"Moon,Tides\nPear,Fruit', "unreadable", "Row 3"),
        ('phrase,clue\n"Kite,Wind\nMoon,"Tides"\nPear,Fruit', "unreadable", "Row 2"),
        ("phrase,clue\nKite,Wind\n,Tides", "no_phrase", "Row 3 has “Tides” but no phrase"),
        ("word,answer,clue\nKite,Fig,Wind", "ambiguous", "Row 1 is a header"),
        ("aliases,clues\nKite,Wind", "ambiguous", "exactly one column named “phrase”"),
        ('sep=,\nphrase,clue\nKite,"A\nB"\nMoon,' + "x" * 501, "too_long", "Row 5"),
        ("phrase,aka\nKite," + "|".join("a" * 21), "too_many_aliases", "Row 2 has 21"),
        ("Kite, toy\nMoon, sky\nPear, fruit", "ambiguous", "Row 1 has both"),
    ],
)
def test_a_refusal_names_the_row_and_the_cause(content, code, told):
    problem = refusal(content, "table.csv")
    assert problem.code == code
    assert told in problem.detail
