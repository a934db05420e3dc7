import pytest

from games.rules.breadcrumbs.matcher import gives_away, matches, repeats

RIGHT = {
    "case": [("Big Ben", "bIG bEN"), ("Fußball", "FUSSBALL"), ("İzmir", "izmir")],
    "accents": [("jalapeño", "jalapeno"), ("smørrebrød", "smorrebrod"), ("cafe", "cafe\u0301")],
    "punctuation": [("Noah's ark", "noah’s ark?!"), ("UFO", "U.F.O."), ("ラーメン", "ラーメン！")],
    "spacing": [("tree house", "treehouse"), ("lighthouse", " light  house "), ("yo-yo", "yoyo")],
    "width": [("taxi", "ｔａｘｉ"), ("カメラ", "ｶﾒﾗ")],
    "an article": [
        ("the Moon", "moon"),
        ("owl", "an owl"),
        ("a piece of cake", "the piece of cake"),
    ],
    "plurals": [
        ("bus", "buses"),
        ("loaf", "loaves"),
        ("lens", "lenses"),
        ("wisdom teeth", "wisdom tooth"),
        ("snowman", "snow men"),
        ("tooth fairy", "toothfairies"),
        ("selfie", "selfies"),
        ("cactus", "cacti"),
        ("DJ", "DJs"),
        ("rock paper scissors", "rock, paper, scissor"),
    ],
    "numbers": [("cloud nine", "cloud 9"), ("first aid", "1st aid"), ("one thousand", "1,000")],
    "and": [
        ("hide and seek", "hide&seek"),
        ("fish and chips", "fish + chips"),
        ("fish and chips", "fish n' chips"),
        ("rock and roll", "rock’n’roll"),
        ("rock 'n' roll", "rock n roll"),
        ("rock 'n' roll", "rocknroll"),
        ("rock 'n' roll", "rock and roll"),
    ],
    "spelling": [("pyjamas", "pajamas"), ("theatre", "theaters"), ("doughnut", "donuts")],
    "a slip": [
        ("penguin", "pengiun"),
        ("giraffe", "girafe"),
        ("elephant", "an elephantt"),
        ("elephant", "elephents"),
        ("roller coaster", "rollercoster"),
    ],
    "pictures": [("popcorn", "popcorn 🍿"), ("thumbs up", "thumbs up 👍🏽"), ("🎂", "🎂")],
}
WRONG = {
    "a part": [("fire engine", "engine"), ("The Beatles", "the"), ("vitamin A", "vitamin")],
    "more": [("kite", "kite or balloon"), ("fish", "goldfish"), ("tent", "not a tent")],
    "another word": [("planet", "plant"), ("dinner", "diner"), ("Austria", "Australia")],
    "not a plural": [("new", "news"), ("princess", "princes"), ("saw", "see"), ("cafe", "caves")],
    "not an article": [("acorn", "corn"), ("theme", "me")],
    "a short word": [("apple", "aple"), ("ice rink", "ice rimk")],
    "two slips": [("elephant", "elefent"), ("birthday present", "birthdy presnt")],
    "another number": [("seven seas", "six seas"), ("route 660066", "route 660067")],
    "another script's letter": [("はし", "ばし"), ("काम", "कम"), ("корова", "корона")],
    "no words": [("cake", "🎂"), ("🎂", "🍰"), ("???", "!!!")],
}


def cases(kinds):
    rows = [pytest.param(*pair, id=f"{kind}: {pair[1]}") for kind in kinds for pair in kinds[kind]]
    return pytest.mark.parametrize(("phrase", "guess"), rows)


@cases(RIGHT)
def test_a_guess_is_right_however_it_is_typed(phrase, guess):
    assert matches(guess, [phrase])


@cases(WRONG)
def test_a_guess_that_says_something_else_is_wrong(phrase, guess):
    assert not matches(guess, [phrase])


def test_an_alias_is_matched_like_the_phrase():
    assert matches("the flashlihgt", ["torch", "flashlight"])


@pytest.mark.parametrize(
    ("clue", "phrase", "given_away"),
    [
        ("A TREE-HOUSE for one", "treehouse", True),
        ("Otters love them", "otter", True),
        ("the otter's cousin", "otter", True),
        ("o t t e r", "otter", True),
        ("I am on cloud 9", "cloud nine", True),
        ("ラーメンが好き", "ラーメン", True),
        ("Hotter than July", "otter", False),
        ("A house up a tree", "tree house", False),
    ],
)
def test_a_clue_gives_the_phrase_away_only_by_saying_all_of_it(clue, phrase, given_away):
    assert gives_away(clue, phrase) == given_away


def test_a_clue_is_a_repeat_if_only_its_typing_differs():
    assert repeats("It's grey!", "its gray")
    assert repeats("?!", "?!")
    assert not repeats("It's grey", "It's not grey")
