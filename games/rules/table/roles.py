"""Works out an actor's role. An actor is a player, a seat's bot, the clock or the site."""

from msgspec import Struct

from games.rules.contract import Seat
from games.rules.table.state import Table

SITE = "site"
CLOCK = "clock"
_BOT = "bot:"


class Role(Struct, frozen=True):
    seat: Seat | None = None
    host: bool = False
    bot: bool = False
    away: bool = False
    """The seat is theirs, but its stand-in is playing."""
    barred: bool = False
    all_seeing: bool = False


PUBLIC = Role()
ALL_SEEING = Role(all_seeing=True)


def bot_actor(seat: Seat) -> str:
    return f"{_BOT}{seat}"


def is_bot(actor: str) -> bool:
    return actor.startswith(_BOT)


def role_of(table: Table, actor: str | None) -> Role:
    if actor is None:
        return PUBLIC
    if is_bot(actor):
        seat = int(actor.removeprefix(_BOT))
        return Role(seat, bot=True) if table.sitters[seat].bot else PUBLIC
    if seats := table.seats_of(actor):
        held = table.in_hand.get(actor, seats[0])
        return role_at(table, held if held in seats else seats[0])
    return Role(host=table.host == actor, barred=actor in table.barred)


def role_at(table: Table, seat: Seat) -> Role:
    """The role of whoever has this seat."""
    sitter = table.sitters[seat]
    if sitter.player is None or sitter.player in table.barred:
        return Role(seat, bot=True)
    return Role(seat, host=table.host == sitter.player, away=sitter.bot is not None)
