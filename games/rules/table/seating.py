"""Coming and going."""

from collections.abc import Iterator

from games.rules.contract import Event, Limits
from games.rules.table import events as e
from games.rules.table.commands import Level
from games.rules.table.state import Table
from games.rules.text import Text, typed

BOT_NAMES = (
    *("Biscuit", "Muffin", "Crumpet", "Pretzel", "Waffle", "Bagel"),
    *("Scone", "Brioche", "Strudel", "Macaron", "Churro", "Eclair"),
)


def join(table: Table, player: str) -> list[Event]:
    return [e.SeatReclaimed(seat) for seat in table.seats_of(player)] or [e.SeatTaken(player)]


def add_bot(table: Table, level: Level) -> list[Event]:
    taken = {sitter.name.value for sitter in table.sitters if sitter.player is None}
    name = next(name for name in BOT_NAMES if name not in taken)
    return [e.SeatTaken(None, Text(name), level)]


def add_local_seat(player: str, name: str, limits: Limits) -> list[Event]:
    return [e.SeatTaken(player, typed(name, author=player, what="name", limit=limits.name_length))]


def leave(table: Table, player: str, *, reason: str) -> Iterator[Event]:
    seats = table.seats_of(player)
    if table.status == "open":
        yield from (e.SeatVacated(seat) for seat in reversed(seats))
    else:
        yield from (e.StandInSeated(seat, "gentle", reason) for seat in seats)

    after = seats[0] if seats else 0
    staying = [
        sitter.player
        for sitter in table.sitters[after:] + table.sitters[:after]
        if sitter.player and sitter.player != player and not sitter.bot
    ]
    if not staying and (player == table.host or table.status == "playing"):
        yield e.TableAbandoned("nobody_left")
    elif player == table.host:
        yield e.HostChanged(staying[0])
