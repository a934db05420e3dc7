"""Who someone is to a table. An actor is a player's id, a seat's bot, or the clock."""

from msgspec import Struct

from games.rules.contract import Seat
from games.rules.table.state import Table

CLOCK = "clock"
_BOT = "bot:"


class Role(Struct, frozen=True):
    seat: Seat | None = None
    host: bool = False
    bot: bool = False
    away: bool = False
    """The seat is theirs, but its stand-in is playing."""
    all_seeing: bool = False


PUBLIC = Role()
ALL_SEEING = Role(all_seeing=True)


def bot_actor(seat: Seat) -> str:
    return f"{_BOT}{seat}"


def role_of(table: Table, actor: str | None) -> Role:
    if actor is None:
        return PUBLIC
    if actor.startswith(_BOT):
        seat = int(actor.removeprefix(_BOT))
        return Role(seat, bot=True) if table.sitters[seat].bot else PUBLIC
    if seats := table.seats_of(actor):
        return role_at(table, table.in_hand.get(actor, seats[0]))
    return Role(host=table.host == actor)


def role_at(table: Table, seat: Seat) -> Role:
    """The role of whoever has this seat."""
    sitter = table.sitters[seat]
    if sitter.player is None:
        return Role(seat, bot=True)
    return Role(seat, host=table.host == sitter.player, away=sitter.bot is not None)
