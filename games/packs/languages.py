"""A pack's language, which is named by a BCP 47 tag. Any language will do."""

import re

from games.sentences import sentence
from games.web.bodies import malformed

DEFAULT = "en"
LONGEST_TAG = 35

_TAG = re.compile(r"(?:[a-z]{2,3}|[ix](?=-))(?:-[a-z0-9]{1,8})*")
# A script and a region come before any extension, which begins with a single letter.
_START = re.compile(r"([a-z]{2,3}(?:-[a-z]{3}\b)?)(-[a-z]{4}\b)?(-[a-z]{2}\b)?")
# Windows saves these languages in these code pages, and the others in Windows-1252.
_CODE_PAGES = {
    **dict.fromkeys(("cs", "hr", "hu", "pl", "ro", "sk", "sl"), "cp1250"),
    **dict.fromkeys(("be", "bg", "mk", "ru", "uk"), "cp1251"),
    "el": "cp1253",
    "tr": "cp1254",
    "he": "cp1255",
    "ar": "cp1256",
    "fa": "cp1256",
    "th": "cp874",
    "ja": "cp932",
    "ko": "cp949",
    "zh": "gb18030",
}


def checked_tag(raw: str) -> str:
    """Gives the tag in its usual case, as in `zh-Hant-TW`."""
    if len(raw) > LONGEST_TAG or not raw.isascii() or not _TAG.fullmatch(tag := raw.lower()):
        raise malformed(
            sentence(
                "Give the language as a tag such as “en” or “pt-BR”, of {most} characters at most.",
                most=LONGEST_TAG,
            )
        )
    if not (start := _START.match(tag)):
        return tag
    language, script, region = start.groups("")
    return language + script.title() + region.upper() + tag[start.end() :]


def primary(tag: str) -> str:
    return tag.partition("-")[0]


def code_page(tag: str) -> str:
    return _CODE_PAGES.get(primary(tag), "cp1252")
