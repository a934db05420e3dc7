import msgspec
import pytest

from games.rules.refusal import Refusal
from games.rules.text import Name, Text, typed


def clue(raw, limit=20):
    return typed(raw, author="ada", what="clue", limit=limit)


@pytest.mark.parametrize(
    ("raw", "kept"),
    [
        ("  a \t crust\r\nof\u00a0bread ", "a crust of bread"),
        ("cafe\u0301", "caf\u00e9"),
        ("<b>&amp;</b> '\"\\", "<b>&amp;</b> '\"\\"),
        ("👩\u200d🍳", "👩\u200d🍳"),
        ("パン ½", "パン ½"),
    ],
)
def test_what_is_typed_becomes_one_tidy_line_and_is_otherwise_kept(raw, kept):
    assert clue(raw) == Text(kept, "ada")


def test_the_limit_counts_characters_after_tidying():
    assert clue("  " + "e\u0301" * 20).value == "\u00e9" * 20
    with pytest.raises(Refusal, match="A clue can be 20 characters long; this is 21") as refused:
        clue("🍰" * 21)
    assert refused.value.code == "too_long"


@pytest.mark.parametrize("character", ["\0", "\x1b", "\x7f", "\x9b", "\ud83c"])
def test_a_character_that_is_not_text_is_refused_by_its_number(character):
    with pytest.raises(Refusal, match=f"U\\+{ord(character):04X}") as refused:
        clue(f"a{character}b")
    assert refused.value.code == "bad_text"


@pytest.mark.parametrize("raw", ["", " \n", "\u200b\u2060", "\u0301", "\u3000\ufeff"])
def test_text_with_nothing_to_see_is_refused(raw):
    with pytest.raises(Refusal) as refused:
        clue(raw)
    assert refused.value.code == "blank"


@pytest.mark.parametrize("text", [Text("hello", "ada"), Name("ada")])
def test_text_cannot_be_encoded_without_a_filter(text):
    with pytest.raises(TypeError):
        msgspec.json.encode(text)
