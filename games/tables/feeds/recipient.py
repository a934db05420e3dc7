from msgspec import Struct

from games.tables.access.text_filter import Reader


class Recipient(Struct):
    """Who is at the far end of a socket."""

    reader: Reader
    """Who logged in, and what text they may read. It is replaced when their standing changes."""
    player: str | None
    """Whose view they get: their own, or None if they are anonymous or asked for the public one."""
