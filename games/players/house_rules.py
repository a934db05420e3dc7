"""The rules of conduct that a site shows until its moderators write their own."""

from games.sentences import sentence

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
