"""The few commands that read or write ordinary database tables as well as the log.

No move of a game is among them, so the ORM stays off the path of a move.
"""

from uuid import UUID

from django.db import transaction
from msgspec.structs import replace

from events.step import Step
from games.players.callers import named
from games.players.display_names import people_called
from games.players.models import Kind, Player, in_future
from games.rules.contract import Command, Event, Game
from games.rules.refusal import Refusal
from games.rules.registry import GAMES
from games.rules.table import commands as c
from games.rules.table import events as e
from games.rules.table import rematch
from games.rules.table.command_specs import Context
from games.rules.table.state import Table
from games.tables import appending
from games.tables.access import admission, approvals, restrictions
from games.tables.storage import stream_of, table_of

COMMANDS_THAT_READ_ROWS = (
    c.Join,
    c.TakeOver,
    c.ReplacePlayer,
    c.AddLocalSeat,
    c.AddBot,
    c.Start,
    c.Rematch,
)
EVENTS_THAT_WRITE_ROWS = frozenset(
    {e.PackChosen, e.PlayerBarred, e.RematchCalled, e.SeatHandedOver, e.PlayerReplaced}
)


def prepare(id: UUID, table: Table, command: Command, context: Context) -> Context:
    """Add what the rules need from the database to the context, or refuse the command."""
    match command:
        case c.Rematch(name):
            game = GAMES.get(name or "", table.game)
            return replace(context, unwelcome=_unwelcome(id, table, game, context.actor))
        case c.Start():
            seated = Player.objects.filter(pk__in={sitter.player for sitter in table.sitters})
            guests = seated.exclude(kind=Kind.ACCOUNT).values_list("pk", flat=True)
            return replace(context, guests=frozenset(map(str, guests)))
        case c.Join():
            _check_seat(id, table, context.actor)
            return _with_names(table, context)
        case c.ReplacePlayer(old, new):
            _check_seat(id, table, new, replacing=old)
        case c.TakeOver():  # Its route has asked a child's parent, and records that afterwards.
            restrictions.check_seat(named(Player.objects.get(pk=context.actor)), table)
            return _with_names(table, context)
        case c.AddLocalSeat() | c.AddBot():
            return _with_names(table, context)
    return context


def _with_names(table: Table, context: Context) -> Context:
    people = people_called({context.actor, *(s.player for s in table.sitters if s.player)})
    return replace(context, names={player: person.name for player, person in people.items()})


def _check_seat(id: UUID, table: Table, player: str, replacing: str | None = None) -> None:
    found = named(Player.objects.get(pk=player))
    restrictions.check_seat(found, table)
    if table.private and approvals.needs_a_parent(id, found, replacing=replacing):
        raise Refusal(*restrictions.CHILD)


def _unwelcome(id: UUID, table: Table, game: Game, caller: str) -> frozenset[str]:
    """The players whom a rematch must leave out, because of blocks, sanctions or child mode.

    The caller is among them if they would take the rematch from someone who has blocked them.
    """
    kept_out = set()
    for player in Player.objects.filter(pk__in=table.people):
        if table.private:
            refusal = Refusal(*restrictions.CHILD) if approvals.needs_a_parent(id, player) else None
        else:
            refusal = restrictions.kept_from_public(player, game)
        if refusal and str(player.pk) == caller:
            raise refusal
        if refusal or in_future(player.banned_until) or not player.is_active:
            kept_out.add(str(player.pk))
    unwelcome = kept_out | (restrictions.blocked_by(table.people) - {caller})
    # Of two who have blocked each other, the first to call gets the rematch. Otherwise a blocked
    # player could take it away by blocking in return.
    others = table.people - kept_out - restrictions.blocked_by([caller])
    return frozenset(unwelcome | ({caller} & restrictions.blocked_by(others)))


def _without_a_childs_pack(id: UUID, table: Table, host: str) -> Table:
    """A pack stays behind if its owner is a child whose words the others may no longer read."""
    owner = table.pack.name.author if table.pack else None
    person = approvals.people_at(id, [owner]).get(owner) if owner and owner != host else None
    return replace(table, pack=None) if person and person.child else table


@transaction.atomic
def commit(table: Table, step: Step[Event]) -> bool:
    """Append a step in one transaction with the rows that its events call for."""
    table_id, steps = table_of(step.stream), [step]
    for event in step.events:
        match event:
            case e.PlayerBarred(player):
                admission.bar(table_id, player)
            case e.SeatHandedOver(_, player):
                admission.admit(table_id, player)
            case e.PlayerReplaced(old, new):
                admission.transfer(table_id, old, new)
            case e.RematchCalled():
                group = {event.host, *(table.sitters[seat].player for seat in event.seats)}
                blocked = {p for p in restrictions.blocked_by(group) if p not in group}
                admission.carry_over(table_id, UUID(event.table), event.host, left_out=blocked)
                kept = _without_a_childs_pack(table_id, table, event.host)
                events = rematch.first_step(kept, event)
                steps.append(
                    replace(step, stream=stream_of(UUID(event.table)), version=1, events=events)
                )
    # A rematch's step goes first, so that its pack is dealt with before the log is locked.
    stored = all(map(appending.append, reversed(steps)))
    transaction.set_rollback(not stored)
    return stored
