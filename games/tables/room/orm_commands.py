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
from games.rules.contract import Command, Event
from games.rules.registry import GAMES
from games.rules.table import commands as c
from games.rules.table import events as e
from games.rules.table import rematch
from games.rules.table.command_specs import Context
from games.rules.table.state import Table
from games.tables import appending
from games.tables.access import admission, restrictions
from games.tables.storage import stream_of, table_of

COMMANDS_THAT_READ_ROWS = (c.Join, c.TakeOver, c.AddLocalSeat, c.AddBot, c.Start, c.Rematch)
EVENTS_THAT_WRITE_ROWS = frozenset(
    {e.PackChosen, e.PlayerBarred, e.RematchCalled, e.SeatHandedOver}
)


def prepare(table: Table, command: Command, context: Context) -> Context:
    """Add what the rules need from the database to the context, or refuse the command."""
    match command:
        case c.Rematch(game):
            return replace(context, unwelcome=_unwelcome(table, game, context.actor))
        case c.Start():
            seated = Player.objects.filter(pk__in={sitter.player for sitter in table.sitters})
            guests = seated.exclude(kind=Kind.ACCOUNT).values_list("pk", flat=True)
            return replace(context, guests=frozenset(map(str, guests)))
        case c.Join() | c.TakeOver():
            restrictions.check_seat(named(Player.objects.get(pk=context.actor)), table)
            return _with_names(table, context)
        case c.AddLocalSeat() | c.AddBot():
            return _with_names(table, context)
    return context


def _with_names(table: Table, context: Context) -> Context:
    people = people_called({context.actor, *(s.player for s in table.sitters if s.player)})
    return replace(context, names={player: person.name for player, person in people.items()})


def _unwelcome(table: Table, game_id: str | None, caller: str) -> frozenset[str]:
    """The players whom a rematch must leave out, because of blocks, sanctions or child mode."""
    game = GAMES.get(game_id or "", table.game)
    group = {caller, *(sitter.player for sitter in table.sitters if sitter.player)}
    unwelcome = restrictions.blocked_by(group) - {caller}
    for player in Player.objects.filter(pk__in=group):
        refusal = None if table.private else restrictions.kept_from_public(player, game)
        if refusal and str(player.pk) == caller:
            raise refusal
        blocks_caller = caller in restrictions.blocked_by([str(player.pk)])
        if refusal or blocks_caller or in_future(player.banned_until) or not player.is_active:
            unwelcome.add(str(player.pk))
    return frozenset(unwelcome)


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
            case e.RematchCalled():
                admission.carry_over(table_id, UUID(event.table), event.host)
                events = rematch.first_step(table, event)
                steps.append(
                    replace(step, stream=stream_of(UUID(event.table)), version=1, events=events)
                )
    # A rematch's step goes first, so that its pack is dealt with before the log is locked.
    stored = all(map(appending.append, reversed(steps)))
    transaction.set_rollback(not stored)
    return stored
