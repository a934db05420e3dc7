"""Reading terms with their meanings, as flashcard programs export them and teachers type them."""

import pytest

from tests.games.packs.sample_files import refusal, texts, understood

ROWS = [
    ("compass", "points north"),
    ("jack-in-the-box", "pops up, with a grin"),
    ("café", "small tables - big cups"),
    ("ladder", "has rungs"),
]
CARDS = [(term, [], [meaning]) for term, meaning in ROWS]


def each(template, end="\n"):
    return "".join(template.format(*row, n=n) + end for n, row in enumerate(ROWS, 1))


TABS = each("{}\t{}")
SAME = {
    "tabs": TABS,
    "dashes": each("{} - {}"),
    "long dashes": each("{} – {}", "\r\n"),
    "bars": each("{}|{}"),
    "spaced bars": each("{} | {}"),
    "bullets and dashes": each("- {} - {}"),
    "numbers and dashes": each("{n} - {} - {}"),
    "a column of numbers": each("{n}\t{}\t{}"),
    "Quizlet, with blank lines": each("{}\t{}", "\n\n"),
    "Quizlet, with semicolons between cards": each("{}\t{}", ";"),
    "commas that Quizlet does not quote": "Term,Definition\n" + each("{},{}"),
    "a Markdown table": "| Word | Meaning |\n|---|---|\n" + each("| {} | {} |"),
    "a dashed header": "Word - Meaning\n" + each("{} - {}"),
    "Anki": "#separator:tab\n#html:false\n" + TABS,
    "Anki, with commas": "#separator:Comma\n" + each('{},"{}"'),
    "Anki, with pipes": "#separator:Pipe\n#deck:Mine\n#tags:one two\n" + each("{}|{}"),
    "Anki, with HTML": "#separator:tab\n#html:true\n"
    + each('<b>{}</b>&nbsp;[sound:a-{n}.mp3]\t"<div>{}<img src=""{n}.jpg""></div><br>"').replace(
        "é", "&eacute;"
    ),
    "Anki, with all its columns": "#separator:tab\n#html:true\n#guid column:1\n"
    "#notetype column:2\n#deck column:3\n#tags column:7\n"
    + each('"x#{n}|;"\tBasic\tEnglish::Unit 1\t{}\t{}\t\tnoun easy'),
    "Anki, with named columns": "#separator:Semicolon\n#columns:Back;Front\n" + each("{1};{0}"),
    "Anki, with its own titles": "#columns:English\tNotes in class\n" + TABS,
    "copied from a chat": f"```tsv\n{TABS}```",
    "an older Anki": each("{}[sound:{n}.mp3]\t{}<br />"),
    **{
        titles: f"{titles}\n" + each('{},"{}"')
        for titles in (
            *("Word,Meaning", "Front,Back", "Palabra,Significado", "Término,Definición"),
            *("Anverso,Reverso", "Mot,Signification", "Terme,Définition", "Recto,Verso"),
            *("Wort,Bedeutung", "Begriff,Definition", "Vorderseite,Rückseite"),
        )
    },
}


@pytest.mark.parametrize("name", ["cards.txt", "cards.csv"])
@pytest.mark.parametrize("form", SAME)
def test_a_term_is_a_phrase_and_its_meaning_a_clue(form, name):
    assert understood(SAME[form], name) == (CARDS, [])


def test_each_line_of_a_meaning_is_a_clue_and_later_rows_keep_their_numbers():
    content = '#html:true\nKite\t"Wind\nString"\nMoon\tTides<br>Cheese &amp; cows\nPear\t\nkite\tx'
    phrases, (lone, warning) = understood(content)
    assert [clues for _, _, clues in phrases] == [
        ["Wind", "String"],
        ["Tides", "Cheese & cows"],
        [],
    ]
    assert lone == "Row 5: “Pear” has no clue beside it."
    assert warning.startswith("Row 6: “kite”")


def test_markup_is_text_unless_it_is_ankis():
    assert texts("#html:false\n<b>\tbold\n<br>\tbreak\n&lt;\tless") == ["<b>", "<br>", "&lt;"]


def test_cards_that_look_like_formatting_are_cards():
    assert texts("1066\tHastings\n1492\tColumbus\n1789\tBastille") == ["1066", "1492", "1789"]
    assert texts("word\ta unit of language\n" + TABS)[0] == "word"
    assert texts(TABS + "hint\tpista\nmap\tmapa")[4] == "hint"


def test_a_title_above_cards_is_left_out_unless_the_host_says_there_is_no_header():
    assert understood("Unit 5\n" + TABS) == (CARDS, ["Row 1: “Unit 5” was left out as a title."])
    assert texts("Unit 5\n" + TABS, header=False)[0] == "Unit 5"


@pytest.mark.parametrize(
    ("content", "told", "choice"),
    [
        (
            "phrase, aliases, clues\n" + TABS,
            "split by commas, but the rows below it by tabs",
            {"columns": ["phrase", "clue"]},
        ),
        (
            "phrase,clue\n" + each("{} | {}"),
            "split by commas, but the rows below it by bars",
            {"columns": ["phrase", "clue"]},
        ),
        (each("{},{}"), "Row 1 has both “compass” and “points north”", {"separator": "comma"}),
        (each("{},{}", ";"), "Row 1 has both", {"columns": ["phrase", "clue"]}),
        (each("{1}\tnoun\t{0}"), "Row 1 has both", {"columns": ["clue", "ignore", "phrase"]}),
        (
            "English;Spanish\n" + each("{};{}"),
            "Row 1 has both",
            {"header": True, "columns": ["phrase", "clue"]},
        ),
    ],
)
def test_what_could_mean_two_things_is_refused_until_the_host_says(content, told, choice):
    problem = refusal(content)
    assert problem.code == "ambiguous"
    assert told in problem.detail
    assert understood(content, **choice) == (CARDS, [])


@pytest.mark.parametrize("separator", ["::", " = ", ": ", "###", " => "])
def test_an_unusual_separator_is_pointed_out_and_can_be_chosen(separator):
    content = each("{}" + separator + "{}")
    assert "choose a separator" in understood(content)[1][0]
    assert understood(content, separator=separator) == (CARDS, [])


def test_rows_that_lack_ankis_separator_are_pointed_out():
    assert "choose a separator" in understood("#separator:tab\n" + each("{};{}"))[1][0]


def test_the_host_can_keep_rows_whole():
    songs = ["Abba - Waterloo", "Queen - Flash", "Blur - Song 2"]
    assert texts("\n".join(songs), separator="none") == songs


@pytest.mark.parametrize(
    ("columns", "told"),
    [
        (["clue", "clue", "ignore"], "Choose one column"),
        (["phrase", "phrase", "clue"], "Choose one column"),
        (["phrase", "clue"], "Row 1 has more cells"),
    ],
)
def test_a_choice_that_does_not_fit_is_refused(columns, told):
    assert told in refusal(each("{}\t{}\tnoun"), columns=columns).detail
