"""What each role may do, and why not. `check` lets through exactly what `actions` offers."""

from typing import get_args

from games.rules.contract import Action, Command, Seat
from games.rules.refusal import Refusal
from games.rules.table import commands as c
from games.rules.table.roles import Role
from games.rules.table.state import Table

JOIN, LEAVE, START_CLOCK = Action("join"), Action("leave"), Action("start_clock")
ADD_BOT = Action("add_bot", {"level": get_args(c.Level)})


def actions(table: Table, role: Role) -> list[Action]:
    if table.ended or role.all_seeing:
        return []
    if table.status == "open":
        return [] if role.bot else _before_the_start(table, role)
    if role.seat is None:
        return []
    if role.away:
        return [JOIN]
    moves = table.rules.actions(table.play, role.seat)
    if role.bot:
        return moves
    kept_waiting = table.deadline is None and role.seat not in table.decision.waiting
    return [*moves, START_CLOCK, LEAVE] if kept_waiting else [*moves, LEAVE]


def _before_the_start(table: Table, role: Role) -> list[Action]:
    seated, private = role.seat is not None, table.visibility == "private"
    size, room = len(table.sitters), not _is_full(table)
    first = {"first": list(range(size))} if private else {}
    removable = _removable(table, role)
    offers = (
        (role.host and size in table.rules.seats, Action("start", first)),
        (room and not seated, JOIN),
        (room and role.host, ADD_BOT),
        (room and seated and private, Action("add_local_seat")),
        (bool(removable), Action("remove_seat", {"seat": removable})),
        (seated or role.host, LEAVE),
    )
    return [action for offered, action in offers if offered]


def _removable(table: Table, role: Role) -> list[Seat]:
    player = None if role.seat is None else table.sitters[role.seat].player
    return [
        seat
        for seat, sitter in enumerate(table.sitters)
        if (sitter.local and sitter.player == player)
        or (role.host and (sitter.local or sitter.bot))
    ]


def _is_full(table: Table) -> bool:
    return len(table.sitters) >= table.rules.seats[-1]


def check(table: Table, role: Role, command: Command) -> None:
    offered = actions(table, role)
    kind = command.type
    entries = [action for action in offered if action.type == kind]
    if any(_misfit(entry, command) is None for entry in entries):
        return
    raise _why_not(table, role, command, bool(entries)) or _not_offered(offered, entries, command)


def _misfit(entry: Action, command: Command) -> str | None:
    """The first field whose value the entry does not list."""
    for field, values in entry.options.items():
        value = getattr(command, field)
        if value is not None and value not in values:
            return field
    return None


def _why_not(table: Table, role: Role, command: Command, offered: bool) -> Refusal | None:
    if table.ended:
        return Refusal("game_over", "This game has ended.")
    if isinstance(command, c.COMMANDS):
        return None if offered else _why_not_at_table(table, role, command)
    if table.status == "open":
        return Refusal("not_started", "The game has not started yet.")
    if role.seat is None or role.away:
        return Refusal("not_seated", "Only someone playing at this table can do that.")
    return table.rules.why_not(table.play, command, role.seat)


def _why_not_at_table(table: Table, role: Role, command: Command) -> Refusal | None:
    seats = table.rules.seats
    match command:
        case c.Join() if role.seat is not None:
            return Refusal("already_seated", "You already have a seat at this table.")
        case c.Leave() | c.StartClock() | c.AddLocalSeat() if role.seat is None or role.away:
            return Refusal("not_seated", "You have no seat at this table.")
        case c.StartClock():
            return Refusal("not_now", "A clock can be started only while others keep you waiting.")
        case _ if table.status != "open":
            return Refusal("already_started", "This game has already started.")
        case c.Start() | c.AddBot() | c.RemoveSeat() if not role.host:
            return Refusal("not_host", "Only the host can do that.")
        case c.Start():
            return Refusal("too_few_players", f"This game needs at least {seats[0]} players.")
        case c.Join() | c.AddBot() | c.AddLocalSeat() if _is_full(table):
            return Refusal("table_full", f"All {seats[-1]} seats are taken.")
        case c.AddLocalSeat():
            return Refusal("private_only", "Only a private table can have local seats.")
    return None


def _not_offered(offered: list[Action], entries: list[Action], command: Command) -> Refusal:
    if entries:
        # Entries of one type differ in their first field, so the last to fail is the nearest miss.
        misses = [(entry, str(_misfit(entry, command))) for entry in entries]
        entry, field = max(misses, key=lambda miss: list(miss[0].options).index(miss[1]))
        choices = ", ".join(map(str, entry.options[field]))
        return Refusal("bad_choice", f"“{field}” must be one of: {choices}.")
    moves = sorted({action.type for action in offered if action not in (LEAVE, START_CLOCK)})
    if not moves:
        return Refusal("not_your_turn", "It is not your move.")
    return Refusal("not_now", f"“{command.type}” is not possible now. Try: {', '.join(moves)}.")
