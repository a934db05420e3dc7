from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import datetime, timedelta
from typing import Any

from msgspec import Struct, ValidationError, convert, to_builtins

from games.rules.chance import Chance
from games.rules.contract import Command, Event, Game, Limits, Mover
from games.rules.refusal import Refusal
from games.rules.table import commands as c
from games.rules.table import events as e
from games.rules.table import seating
from games.rules.table.actions import check
from games.rules.table.roles import role_of
from games.rules.table.state import Table, evolve

PUBLIC_TIMER_SECONDS = 60
CALLED_CLOCK = timedelta(seconds=60)
GRACE = timedelta(seconds=20)


class Context(Struct, frozen=True):
    actor: str
    now: datetime
    new_seed: Callable[[], str]
    limits: Limits = Limits()
    window: str | None = None
    """The decision that the actor meant. None means whichever is at hand."""


def open_table(
    game: Game, *, host: str, visibility: e.Visibility, options: Mapping[str, Any], sit: bool
) -> list[Event]:
    """A table's first step. It records every option, so a changed default changes no table."""
    timer = PUBLIC_TIMER_SECONDS if visibility == "public" else None
    try:
        chosen = convert({"timer_seconds": timer, **options}, game.options)
    except ValidationError as error:
        raise Refusal("malformed", f"Check the options. {error}.") from None
    opened = e.TableOpened(
        game.id, game.version, game.edition, to_builtins(chosen), visibility, host
    )
    return [opened, e.SeatTaken(host)] if sit else [opened]


def decide(table: Table, command: Command, context: Context) -> list[Event]:
    """The events of one step: the command's own, then all that follows from them."""
    if context.window not in (None, table.decision.window) and not table.ended:
        raise Refusal("stale_window", "Too late: the game has moved on.")
    starting = isinstance(command, c.Start)
    seed = context.new_seed() if starting else table.seed
    chance = Chance(seed, table.version + 1)

    events: list[Event] = []
    after = table
    for event in _own_events(table, command, context, seed, chance):
        events.append(event)
        after = evolve(after, event)
    while not after.ended and (following := _follow(after, chance, context.limits)):
        events.append(following)
        after = evolve(after, following)
    return [*events, *_wind_clock(table, after, context.now)]


def _own_events(
    table: Table, command: Command, context: Context, seed: str, chance: Chance
) -> Iterable[Event]:
    if isinstance(command, c.Expire | c.Extend):
        return _by_the_clock(table, command, context.now)
    role = role_of(table, context.actor)
    check(table, role, command)
    match command:
        case c.Start(first=None):
            return [e.GameStarted(seed, chance.below(len(table.sitters)), first_by_chance=True)]
        case c.Start(first=int(first)) if table.visibility == "private":
            return [e.GameStarted(seed, first, first_by_chance=False)]
        case c.Start():
            raise Refusal("private_only", "At a public table, chance picks who goes first.")
        case c.Join():
            return seating.join(table, context.actor)
        case c.Leave():
            return seating.leave(table, context.actor, reason="left")
        case c.AddBot(level):
            return seating.add_bot(table, level)
        case c.AddLocalSeat(name):
            return seating.add_local_seat(context.actor, name, context.limits)
        case c.RemoveSeat(seat):
            return [e.SeatVacated(seat)]
    assert role.seat is not None, "nothing else is offered to someone without a seat"
    if isinstance(command, c.StartClock):
        return [e.ClockCalled(role.seat, context.now + CALLED_CLOCK)]
    mover = Mover(role.seat, context.actor, context.now, chance, context.limits)
    return table.rules.decide(table.play, command, mover)


def _by_the_clock(table: Table, command: Command, now: datetime) -> list[Event]:
    if table.deadline is not None:
        if isinstance(command, c.Expire) and now >= table.deadline:
            return [e.TimeRanOut(table.decision.waiting), *table.rules.time_out(table.play)]
        if isinstance(command, c.Extend) and now + GRACE > table.deadline:
            return [e.ClockSet(now + GRACE)]
    raise Refusal("not_now", "The clock has nothing to do.")


def _follow(table: Table, chance: Chance, limits: Limits) -> Event | None:
    if table.status == "playing":
        if result := table.rules.result(table.play):
            return e.GameFinished(result.winners, result.reason)
        if event := table.rules.follow(table.play, chance):
            return event
    if table.version + 1 >= limits.steps:
        return e.TableAbandoned("too_many_steps")
    return None


def _wind_clock(before: Table, after: Table, now: datetime) -> Iterator[Event]:
    old, new = before.decision, after.decision
    if after.status == "playing" and (old.window, old.lap) != (new.window, new.lap):
        deadline = None if new.seconds is None else now + timedelta(seconds=new.seconds)
        if deadline != after.deadline:
            yield e.ClockSet(deadline)
