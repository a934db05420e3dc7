"""The rules of conduct that a site shows until its moderators write their own."""

from functools import cache

from django.conf import settings
from django.utils.translation import override

from games.sentences import Sentence, sentence
from games.web.language import translated

USUAL = (
    sentence("No insults, threats or hate"),
    sentence("No sexual or violent content"),
    sentence("No spam or advertising"),
    sentence("No personal details, yours or anyone's"),
    sentence("No cheating or spoiling the game"),
)


def listed(stored: str) -> list[str]:
    """One rule for each line. The usual rules can be translated, and others stay as written."""
    usual = {str(rule): rule for rule in USUAL}
    return [usual.get(line, line) for line in map(str.strip, stored.splitlines()) if line]


def for_the_reader(reason: str | None) -> str | None:
    """Translates a reason that is one of the usual rules, in whatever language it was chosen."""
    return reason and translated(_by_translation().get(reason, reason))


@cache
def _by_translation() -> dict[str, Sentence]:
    rules: dict[str, Sentence] = {}
    for language, _ in settings.LANGUAGES:
        with override(language):
            rules |= {translated(rule): rule for rule in USUAL}
    return rules
