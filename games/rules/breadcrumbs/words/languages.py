"""The rules of each language that has a dictionary. Any other gets only those of its script."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from breame.spelling import get_american_spelling


@dataclass(frozen=True, kw_only=True, eq=False)
class Language:
    code: str
    has_dictionary: bool = True
    and_word: str = "&"
    articles: frozenset[str] = frozenset()
    """Articles, possessives and the like, which a guess may add, change or leave out."""
    plurals: tuple[tuple[str, str], ...] = ()
    """The endings that a singular and its plural may have, without accents. They allow too much,
    so the dictionary has the last word.
    """
    adjective_endings: tuple[str, ...] = ()
    """Those that change with the article, on a word that comes before a phrase's last."""
    irregular: Mapping[str, str] = field(default_factory=dict)
    """The singular of each plural that the endings or the dictionary get wrong."""
    short_for: Mapping[str, str] = field(default_factory=dict)
    """Words that stand for another, such as a preposition that has taken in its article."""
    usual_spelling: Callable[[str], str] = str
    typed_as: Mapping[str, str] = field(default_factory=dict)
    """What people type when their keyboard lacks an accent, and the letter that it is on."""
    accents_matter: bool = True
    """Whether two words can differ in their accents alone."""
    same_sound: tuple[tuple[str, str], ...] = ()
    """Letters that people confuse because they sound the same."""
    suffixes: tuple[tuple[str, str], ...] = ()
    """Endings that make a word which the dictionaries lack, and the endings that they replace."""
    capital_nouns: bool = False
    lacks_rare_words: bool = False
    """Whether the dictionaries lack many words, so that what looks like one is taken for one."""
    run_length: int = 3
    """How many letters in a row are compared for that. With fewer, more looks like a word."""


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _pairs(pairs: str) -> tuple[tuple[str, str], ...]:
    return tuple((pair.partition(":")[0], pair.partition(":")[2]) for pair in pairs.split())


ENGLISH = Language(
    code="en",
    and_word="and",
    articles=_set("a an the my your his her its our their ones someones somebodys"),
    plurals=_pairs(
        ":s :es y:ies f:ves fe:ves man:men ouse:ice oot:eet ooth:eeth oose:eese us:i a:ae is:es "
        "ex:ices ix:ices child:children ox:oxen z:zzes"
    ),
    irregular=dict(
        _pairs(
            "busses:bus dice:die grandmas:grandma grannies:granny leaves:leaf lives:life "
            "people:person scissors:scissor skies:sky wives:wife"
        )
    ),
    short_for=dict(_pairs("n:and doughnut:donut doughnuts:donuts mum:mom mums:moms")),
    usual_spelling=get_american_spelling,
    accents_matter=False,
)
SPANISH = Language(
    code="es",
    and_word="y",
    articles=_set(
        "el la los las lo un una unos unas mi mis tu tus su sus "
        "nuestro nuestra nuestros nuestras vuestro vuestra vuestros vuestras"
    ),
    plurals=_pairs(":s :es z:ces"),
    short_for=dict(_pairs("al:a del:de")),
    same_sound=_pairs("v:b ll:y h: z:s ce:se ci:si ge:je gi:ji"),
    suffixes=_pairs(
        "me: te: se: nos: os: lo: los: la: las: le: les: "
        "ito:o itos:o ita:a itas:a illo:o illos:o illa:a illas:a"
    ),
    lacks_rare_words=True,
    run_length=4,
)
FRENCH = Language(
    code="fr",
    and_word="et",
    articles=_set(
        "le la les l un une de du des d se s mon ma mes ton ta tes son sa ses "
        "notre nos votre vos leur leurs"
    ),
    plurals=_pairs(":s u:ux al:aux ail:aux"),
    irregular=dict(_pairs("yeux:oeil cieux:ciel maux:mal")),
    short_for=dict(_pairs("au:à aux:à")),
    same_sound=_pairs("ph:f th:t y:i k:c ain:in ein:in"),
    lacks_rare_words=True,
)
GERMAN = Language(
    code="de",
    and_word="und",
    articles=_set("der die das den dem des sich")
    | {
        stem + ending
        for stem in ("ein", "mein", "dein", "sein", "ihr", "unser")
        for ending in ("", "e", "em", "en", "er", "es")
    },
    plurals=_pairs(":e :n :en :er :s :es :em in:innen s:sse um:en us:en a:en"),
    adjective_endings=("e", "em", "en", "er", "es"),
    short_for=dict(_pairs("am:an ans:an aufs:auf beim:bei im:in ins:in vom:von zum:zu zur:zu")),
    typed_as=dict(_pairs("ae:a oe:o ue:u")),
    suffixes=_pairs("el:eln er:ern"),
    capital_nouns=True,
)

_WITH_RULES = {language.code: language for language in (ENGLISH, SPANISH, FRENCH, GERMAN)}
_TURKISH = Language(code="tr", has_dictionary=False)
_KNOWN = _WITH_RULES | {"tr": _TURKISH, "az": _TURKISH}
_ANY_OTHER = Language(code="und", has_dictionary=False)


def language_of(tag: str) -> Language:
    """The rules for a BCP 47 tag. Its region makes no difference."""
    return _KNOWN.get(tag.partition("-")[0].lower(), _ANY_OTHER)
