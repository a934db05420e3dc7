"""Says which names are allowed, and when one name can pass for another."""

import re
import unicodedata
from functools import lru_cache

import precis_i18n
from confusable_homoglyphs.confusables import confusables_data
from django.conf import settings

from games.sentences import counted, sentence
from games.web.problems import Invalid

_NICKNAME = precis_i18n.get_profile("NicknameCaseMapped")
# RFC 8266 allows every symbol. We allow only those that names are written with, so that no name
# looks like markup, an email address or a namesake's mark.
_PUNCTUATION = (
    " .-_'‘’\N{HYPHEN}\N{MIDDLE DOT}\N{KATAKANA MIDDLE DOT}\N{KATAKANA-HIRAGANA DOUBLE HYPHEN}"
    "\N{HEBREW PUNCTUATION GERESH}\N{HEBREW PUNCTUATION GERSHAYIM}\N{HEBREW PUNCTUATION MAQAF}"
    "\N{TIBETAN MARK INTERSYLLABIC TSHEG}"
)
_BREAK = f"[{re.escape(_PUNCTUATION)}]"
_INNER_CAPITAL = "(?<=[a-z])(?=[A-Z])"
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
# Chinese puts this dot between the parts of a name, where the RFC knows only the Japanese one.
_CHINESE_DOT = re.compile("(?<=[\u4e00-\u9fff])\N{MIDDLE DOT}(?=[\u4e00-\u9fff])")
# Persian and Bengali are typed with joiners in more places than the RFC allows them.
_INNER_JOINER = re.compile(f"(?<=[\u0600-\u0dff])[{_JOINERS}](?=[\u0600-\u0dff])")
_STAFF_WORDS = (
    *("admin", "administrator", "moderator", "staff", "crumbtable", "system", "official"),
    *("administrador", "administradora", "moderador", "moderadora", "moderación", "moderacion"),
    *("administrateur", "administratrice", "modérateur", "moderateur", "modératrice"),
    *("moderatrice", "modération", "moderation", "administratorin", "moderatorin"),
)


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).split())


def key(name: str) -> str:
    """Names with the same key are the same name. Case is folded here, as Postgres might not."""
    return tidy(tidy(name).casefold())


def is_storable(name: str) -> bool:
    """Postgres refuses a query that holds a NUL or half of a surrogate pair."""
    return not re.search("[\x00\ud800-\udfff]", name)


def likeness(name: str) -> str:
    """A rough outline, which Ian shares with Lan. It finds the names that `looks` then compares.

    Likenesses and their hashes are stored, so that of an allowed name must never change.
    """
    spaced = re.sub(rf"(?<=\d){_BREAK}+(?=\d)", "/", tidy(name))
    shapes = "".join(shape(c) for c in spaced if c not in _PUNCTUATION and not _is_unseen(c))
    return _shapes(shapes.casefold()).casefold().replace("rn", "m")


@lru_cache(maxsize=8192)
def looks(name: str) -> frozenset[tuple[str, str]]:
    """The ways in which a name can be read. Two names that share one can pass for each other.

    It is read without its case, and also as it is drawn. There a capital I is a small l, rn is m,
    and a capital starts a word. A first L stays a capital, so Ian passes for lan but not for Lan.
    """
    seen = "".join(c for c in tidy(name) if not _is_unseen(c))
    joined = re.sub(rf"(?<=\d){_BREAK}+(?!\d)|(?<!\d){_BREAK}+(?=\d)", "", seen)
    words = [word for word in re.split(_BREAK, joined) if word]
    caseless = (_shapes(_shapes(word.casefold())).casefold() for word in words)
    drawn = [_shapes(_shapes(word)).replace("rn", "m") for word in words]
    parted = [part for word in drawn for part in re.split(_INNER_CAPITAL, word)]
    return frozenset(
        {
            ("caseless", " ".join(caseless)),
            ("drawn", _as_drawn(drawn)),
            ("drawn", _as_drawn(parted)),
        }
    )


def _as_drawn(words: list[str]) -> str:
    return " ".join(
        "L" + word[1:].casefold() if word[0] == "L" else word.casefold() for word in words
    )


def check_length(name: str) -> None:
    if len(name) > settings.NAME_LENGTH:
        message = counted(
            "A name can be {count} character long at most.",
            "A name can be {count} characters long at most.",
            count=settings.NAME_LENGTH,
        )
        raise Invalid(message, "name_too_long")


def validate(name: str) -> None:
    check_length(name)
    symbols = {c for c in name if unicodedata.category(c)[0] in "PS"} - set(_PUNCTUATION)
    if symbols or (name and not _is_a_nickname(name)):
        message = sentence("A name can have letters, digits, spaces and . - _ ' only.")
        raise Invalid(message, "name_invalid")
    if not any(character.isalnum() for character in name):
        raise Invalid(sentence("A name needs a letter or a digit."), "name_invalid")


def _is_a_nickname(name: str) -> bool:
    """RFC 8266 refuses what is invisible, except for a joiner where a script needs one."""
    try:
        _NICKNAME.enforce(_INNER_JOINER.sub("", _CHINESE_DOT.sub("\N{KATAKANA MIDDLE DOT}", name)))
    except UnicodeError:
        return False
    return True


def taken() -> Invalid:
    message = sentence("Someone has that name, or one just like it. Try adding an initial.")
    return Invalid(message, "name_taken")


def sounds_like_staff(name: str) -> bool:
    words = re.split(f"{_BREAK}|{_INNER_CAPITAL}", name)
    parts = [part for whole in (name, *words) for part in (whole, whole.rstrip("0123456789"))]
    # A capital I looks like an l, so here the two count as one letter.
    found = {likeness(part).replace("i", "l") for part in parts}
    return any(likeness(word).replace("i", "l") in found for word in _STAFF_WORDS)


def shape(character: str) -> str:
    """The ASCII letter or digit that a character looks like, or else the character itself."""
    if character.isascii():
        return {"I": "l", "1": "l", "0": "o"}.get(character, character)
    twins = (twin["c"] for twin in confusables_data.get(character, ()))
    return next((twin for twin in twins if twin.isascii() and twin.isalnum()), character)


def _shapes(text: str) -> str:
    return "".join(map(shape, text))


def _is_unseen(character: str) -> bool:
    """Whether a character is a joiner, or one of the letters and marks that draw nothing."""
    name = unicodedata.name(character, "")
    signs = ("FILLER", "VARIATION SELECTOR", "GRAPHEME JOINER")
    return character in _JOINERS or any(sign in name for sign in signs)
