"""Where the versions of Breadcrumbs' rules differ."""

from msgspec import Struct


class Rulings(Struct, frozen=True, kw_only=True):
    alias_as_clue: bool
    """Whether a clue may be one of its phrase's aliases."""
    lone_appeal_in_public: bool
    """Whether the only person among bots may accept their own near miss at a public table."""


BY_VERSION = {
    1: Rulings(alias_as_clue=True, lone_appeal_in_public=True),
    2: Rulings(alias_as_clue=False, lone_appeal_in_public=False),
}
