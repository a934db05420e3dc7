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
    "an inner article or possessive": [
        ("baking a cake", "baking cakes"),
        ("brushing your teeth", "brushing my teeth"),
        ("once in a blue moon", "once in blue moon"),
    ],
    "a remark": [("Java (island)", "java"), ("Java (island)", "java island"), ("to run", "run")],
    "plurals": [
        ("bus", "buses"),
        ("loaf", "loaves"),
        ("lens", "lenses"),
        ("wisdom teeth", "wisdom tooth"),
        ("snowman", "snow men"),
        ("tooth fairy", "toothfairies"),
        ("selfie", "selfies"),
        ("cactus", "cacti"),
        ("wife", "wives"),
        ("sky", "skies"),
        ("granny", "grannies"),
        ("DJ", "DJs"),
        ("rock paper scissors", "rock, paper, scissor"),
    ],
    "numbers": [
        ("cloud nine", "cloud 9"),
        ("first aid", "1st aid"),
        ("one thousand", "1,000"),
        ("Henry VIII", "henry the 8th"),
    ],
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
        ("magic carpet", "magik carpet"),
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
    "a sign that is part of a name": [("C#", "C"), ("C", "C++")],
    "a second try in brackets": [("kite", "kite (balloon)")],
}
# Each line has a language, a phrase, guesses that are right, and guesses that are wrong.
OTHER_LANGUAGES = [
    ("es", "la luz", "luz, las luces, una luz", "luna"),
    ("es", "camión", "camion, los camiones", "camino"),
    ("es", "lavarse los dientes", "lavarse dientes, lavarse tus dientes", "lavarse"),
    ("es", "los tres cerditos", "3 cerditos", "dos cerditos"),
    ("es", "murciélago", "murcielago, murceilago", "murcia"),
    ("es", "papá", "el papá", "papa"),
    ("es", "peña", "PEÑA", "pena"),
    ("es", "carné", "carnés", "carne"),
    ("es", "cono", "conos", "coño"),
    ("es", "número", "numero, numeros", "numeró"),
    ("es", "árbol", "arbol, arboles", "arbolar"),
    ("es", "castillo", "castiyo, castilo", "castigo"),
    ("es", "el coche / el carro", "coche, un carro", "coche carro rojo"),
    ("es", "rojo/a", "rojo", "a"),
    ("es", "crédito", "credito", "cerdito"),
    ("es", "tomate", "tomates", "tómate, tomarte"),
    ("es", "helicóptero", "elicóptero", "helipuerto"),
    ("es-MX", "cuadro", "cuadros", "cuatro, cuadra"),
    ("fr", "cheval", "les chevaux, un cheval", "cheveu, chevet"),
    ("fr", "l’école", "ecole, une école, les ecoles", "colle"),
    ("fr", "œuf", "oeuf, des œufs", "bœuf"),
    ("fr", "œil", "les yeux", "ail"),
    ("fr", "pain au chocolat", "pains aux chocolats, pain au chocolta", "pain"),
    ("fr", "poisson", "poissons, poissno", "poison, boisson"),
    ("fr", "pâte", "des pâtes", "pâté, patte"),
    ("fr", "château", "le chateau", "chaton"),
    ("fr", "arrivé", "arrivés", "arrive"),
    ("fr", "montgolfière", "mongolfière", "golf"),
    ("fr", "climat", "climats", "climax"),
    ("fr", "pyramide", "piramide", "pyramidal"),
    ("fr", "les sept nains", "7 nains", "six nains"),
    ("de", "Baum", "der Baum, Bäume, baeume", "Raum"),
    ("de", "Fußball", "FUSSBALL, fusball", "Fußbad"),
    ("de", "Bär", "Baer, die Bären", "Bar"),
    ("de", "die sieben Zwerge", "7 Zwerge", "sechs Zwerge"),
    ("de", "Schmetterling", "Schmeterling, Schmetterlinge", "schmettern"),
    ("de", "der gestiefelte Kater", "gestiefelter Kater", "Kater"),
    ("de", "Straße", "Strasse", "Strauß"),
    ("de", "der Hund, -e", "Hund, die Hunde", "e"),
    ("de", "Garten", "Gärten", "Karten"),
    ("de", "Traum", "Träume", "träum"),
    ("de", "Rind", "Rinder", "Rinde"),
    ("de", "Ritter", "Riter", "ratter"),
    ("de", "Küche", "Kueche", "Kuchen, Kirche"),
    ("tr", "ılık", "ILIK", "ilik"),
    ("tr", "iğne", "İĞNE", "igne"),
    ("ja", "ねこ", "ネコ, ﾈｺ", "ねご"),
    ("ar", "إبرة", "ابرة, إِبْرَة", "ابر"),
    ("fa", "کیک", "كيك", "کک"),
    ("hi", "गाँव", "गांव", "गाव"),
    ("ru", "мой", "МОЙ", "мои"),
    ("ru", "ёлка", "елка", "белка"),
    ("it", "cappello", "Cappello!", "capello, cappelli"),
    ("sv", "får", "FÅR", "far"),
]


def cases(kinds):
    rows = [pytest.param(*pair, id=f"{kind}: {pair[1]}") for kind in kinds for pair in kinds[kind]]
    return pytest.mark.parametrize(("phrase", "guess"), rows)


@cases(RIGHT)
def test_a_guess_is_right_however_it_is_typed(phrase, guess):
    assert matches(guess, [phrase], "en")


@cases(WRONG)
def test_a_guess_that_says_something_else_is_wrong(phrase, guess):
    assert not matches(guess, [phrase], "en")


@pytest.mark.parametrize(("language", "phrase", "right", "wrong"), OTHER_LANGUAGES)
def test_each_language_is_judged_by_its_own_rules(language, phrase, right, wrong):
    guesses = f"{right}, {wrong}".split(", ")
    assert [each for each in guesses if matches(each, [phrase], language)] == right.split(", ")


def test_an_alias_is_matched_like_the_phrase():
    assert matches("the flashlihgt", ["torch", "flashlight"], "en")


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
    assert gives_away(clue, phrase, "en") == given_away


def test_a_clue_may_contain_a_word_that_is_spelt_much_like_the_phrase():
    assert gives_away("Zwei Bären im Wald", "Bär", "de")
    assert not gives_away("Steht an der Bar", "Bär", "de")
    assert gives_away("Es una lampara", "lámpara", "es")
    assert not gives_away("Pas pour moi", "mois", "fr")


def test_a_clue_is_a_repeat_if_only_its_typing_differs():
    assert repeats("It's grey!", "its gray", "en")
    assert repeats("?!", "?!", "en")
    assert not repeats("It's grey", "It's not grey", "en")
