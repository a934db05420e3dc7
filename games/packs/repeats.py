"""Decides when two phrases are the same one, written twice."""

import re
import unicodedata

from games.packs.languages import primary

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("‘’‚‛´`ʼ‹›", "'")
    | dict.fromkeys("“”„‟«»", '"')
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("\u200e\u200f\ufe0e\ufe0f", "")
    | {"œ": "oe"}
)
# These are ligatures, the ellipsis, and full-width and half-width forms. NFKC is used for them
# alone, because it would also turn x² into x2.
_OTHER_FORMS = re.compile("[\u2026\ufb00-\ufb06\uff01-\uffee]+")
_DOTTED_AND_DOTLESS = str.maketrans("İI", "iı")
_SPACE_BY_PUNCTUATION = re.compile(r" (?=[-'\"!?.,:;/&()])|(?<=[-'\"!?.,:;/&()]) ")


def repeat_key(phrase: str, language: str) -> str:
    """Is equal for tidied phrases that differ only in case, spacing or typography."""
    text = _OTHER_FORMS.sub(lambda found: unicodedata.normalize("NFKC", found[0]), phrase)
    if primary(language) in ("tr", "az"):
        text = text.translate(_DOTTED_AND_DOTLESS)
    # `casefold` would make Maße a repeat of Masse.
    return _SPACE_BY_PUNCTUATION.sub("", text.lower().translate(_TYPOGRAPHY))
