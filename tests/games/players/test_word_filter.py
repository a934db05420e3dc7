import pytest

from games.players.word_filter import offends
from games.rules.breadcrumbs import deck


@pytest.mark.parametrize(
    "text",
    [
        "oh SHIT",
        "sh1t!",
        "$hit",
        "s h i t",
        "shiiiit",
        "ѕhіt",
        "sh\u200bit",
        "unfuckingreal",
        "a blow  job",
    ],
    ids=ascii,
)
def test_a_word_is_caught_however_it_is_disguised(text):
    assert offends(text, "")


@pytest.mark.parametrize(
    "text",
    [
        "Scunthorpe and Penistone, in Sussex",
        "a classic assassin's cocktail",
        "shiitake, grapes and a jelly donut",
        "a therapist analyses Moby Dick",
        "the blue tit sniggered at the pussy cat",
        "tied up with a hoe, a big black bear sucks honey",
        "1455 to 4:55",
    ],
)
def test_innocent_words_are_left_alone(text):
    assert not offends(text, "")


def test_the_whole_deck_can_be_said_at_a_public_table():
    entries = [entry for card in deck.cards(deck.STANDARD) for entry in card]
    said = [text for entry in entries for text in (entry.text, *entry.aliases, *entry.clues)]
    assert [text for text in said if offends(text, "")] == []


def test_a_name_is_read_in_its_parts():
    assert all(offends(name, "", name=True) for name in ("BigShit", "shit99", "kick_ass"))
    assert not any(offends(name, "", name=True) for name in ("Cassandra", "Hancock", "Dick B"))


def test_a_site_can_add_words_and_phrases_in_any_script():
    additions = "Soggy bottom\n\n馬鹿\nblöd"
    assert all(offends(text, additions) for text in ("SOGGY-bottom!", "お前は馬鹿だ", "so BLÖD"))
    assert not offends("a soggy day at the bottom", additions)
