"""What a host may do about the other people at a table."""

from collections.abc import Iterator

from games.rules.contract import Action, Event, Seat
from games.rules.refusal import Refusal
from games.rules.table import commands as c
from games.rules.table import events as e
from games.rules.table import seating
from games.rules.table.command_specs import (
    NOT_HOST,
    PRIVATE_ONLY,
    No,
    Offer,
    Power,
    Request,
    choice_of_seats,
)
from games.rules.table.roles import Role
from games.rules.table.state import Table
from games.sentences import sentence


def _other_players(table: Table, *, playing: bool) -> list[Seat]:
    return [
        seat
        for seat, sitter in enumerate(table.sitters)
        if sitter.player not in (None, table.host, *table.barred)
        and not sitter.local
        and not (playing and sitter.bot)
    ]


def _player_at(request: Request, seat: Seat) -> str:
    return str(request.table.sitters[seat].player)


def may_kick(table: Table, role: Role) -> Offer:
    """Once a public game has begun, its host may not kick, or they could remove the leader."""
    if not role.host:
        return NOT_HOST
    if table.status == "playing" and not table.private:
        return PRIVATE_ONLY
    return choice_of_seats("kick", _other_players(table, playing=False))


def kick(request: Request, command: c.Kick) -> list[Event]:
    return seating.remove(request, _player_at(request, command.seat), "kicked")


def may_call_stand_in(table: Table, role: Role) -> Offer:
    if not role.host:
        return NOT_HOST
    seats = _other_players(table, playing=True)
    return choice_of_seats("call_stand_in", seats) if table.private else PRIVATE_ONLY


def call_stand_in(request: Request, command: c.CallStandIn) -> Iterator[Event]:
    return seating.depart(request.table, _player_at(request, command.seat), "called")


def may_make_host(table: Table, role: Role) -> Offer:
    if not role.host:
        return NOT_HOST
    return choice_of_seats("make_host", _other_players(table, playing=True))


def make_host(request: Request, command: c.MakeHost) -> list[Event]:
    player = _player_at(request, command.seat)
    if player in request.context.unwelcome:
        raise Refusal("unwelcome", sentence("That player cannot be the host of this table."))
    return [e.HostChanged(player)]


def replace_host(request: Request, command: c.ReplaceHost) -> list[Event]:
    table, eligible = request.table, command.present - request.context.unwelcome
    here = [player for player in seating.successors(table) if player in eligible]
    if table.host != command.absent or table.keeps_its_host or not here:
        raise Refusal("not_now", sentence("There is no host to replace, or nobody to do it."))
    return [e.HostChanged(here[0])]


def may_lock(table: Table, role: Role) -> Offer:
    if not role.host:
        return NOT_HOST
    return (
        No("not_now", sentence("The table is locked already.")) if table.locked else Action("lock")
    )


def may_unlock(table: Table, role: Role) -> Offer:
    if not role.host:
        return NOT_HOST
    return Action("unlock") if table.locked else No("not_now", sentence("The table is not locked."))


def toggle_lock(request: Request, _: c.Lock | c.Unlock) -> list[Event]:
    return [e.LockSet(not request.table.locked)]


POWERS = (
    Power(c.Lock, ("open",), may_lock, toggle_lock),
    Power(c.Unlock, ("open",), may_unlock, toggle_lock),
    Power(c.Kick, ("open", "playing"), may_kick, kick),
    Power(c.CallStandIn, ("playing",), may_call_stand_in, call_stand_in),
    Power(c.MakeHost, ("open", "playing"), may_make_host, make_host),
)
