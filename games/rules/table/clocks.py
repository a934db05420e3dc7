"""Deadlines, time-outs and pauses. A deadline is part of the state, so each change is an event."""

from collections.abc import Collection, Iterator
from datetime import datetime, timedelta

from games.rules.contract import Action, Event, Seat
from games.rules.refusal import Refusal
from games.rules.table import commands as c
from games.rules.table import events as e
from games.rules.table import seating
from games.rules.table.command_specs import (
    NOT_HOST,
    NOT_SEATED,
    PRIVATE_ONLY,
    No,
    Offer,
    Power,
    Request,
)
from games.rules.table.roles import Role
from games.rules.table.state import Table
from games.sentences import sentence

CALLED_CLOCK = timedelta(seconds=60)
GRACE = timedelta(seconds=20)
MISSES_ALLOWED = 3

START_CLOCK, PAUSE, RESUME = Action("start_clock"), Action("pause"), Action("resume")
PAUSED = No("paused", sentence("The host has paused the game."))
NOT_PAUSED = No("not_now", sentence("The game is not paused."))
NOT_KEPT_WAITING = No(
    "not_now", sentence("You can start a clock only while others keep you waiting.")
)


def may_start_clock(table: Table, role: Role) -> Offer:
    if role.seat is None or role.away:
        return NOT_SEATED
    if table.pause:
        return PAUSED
    kept_waiting = table.deadline is None and role.seat not in table.decision.waiting
    return START_CLOCK if kept_waiting else NOT_KEPT_WAITING


def start_clock(request: Request, _: c.StartClock) -> list[Event]:
    return [e.ClockCalled(request.seat, request.context.now + CALLED_CLOCK)]


def may_pause(table: Table, role: Role) -> Offer:
    if not role.host:
        return NOT_HOST
    if not table.private:
        return PRIVATE_ONLY
    return PAUSED if table.pause else PAUSE


def pause(request: Request, _: c.Pause) -> list[Event]:
    deadline = request.table.deadline
    left = max(0.0, (deadline - request.context.now).total_seconds()) if deadline else None
    return [e.Paused(left)]


def may_resume(table: Table, role: Role) -> Offer:
    if not role.host:
        return NOT_HOST
    return RESUME if table.pause else NOT_PAUSED


def resume(request: Request, _: c.Resume) -> list[Event]:
    table = request.table
    left = table.pause.seconds_left if table.pause else None
    # Nobody is watching for the end of a holiday, so the move gets its whole time again.
    seconds = table.decision.seconds if table.options.correspondence else left
    return [e.Resumed(_after(request.context.now, seconds))]


def set_paused(request: Request, command: c.SetPaused) -> list[Event]:
    if command.paused == bool(request.table.pause):
        raise (PAUSED if command.paused else NOT_PAUSED).refusal()
    return pause(request, c.Pause()) if command.paused else resume(request, c.Resume())


def expire(request: Request, command: c.Expire) -> list[Event]:
    table = request.table
    if table.deadline is None or request.context.now < table.deadline:
        raise Refusal("not_now", sentence("No deadline has passed."))
    decision = table.decision
    return [
        e.TimeRanOut(decision.waiting, decision.counts),
        *_absences(table, command.absent),
        *table.rules.time_out(table.play),
    ]


def _absences(table: Table, absent: tuple[Seat, ...]) -> list[Event]:
    """Only live public tables count absences. A private table's host can call a stand-in."""
    if table.private or table.options.correspondence or table.game.absences_allowed is None:
        return []
    waiting = table.decision.waiting
    seats = tuple(seat for seat in waiting if seat in absent and not table.sitters[seat].bot)
    return [e.AbsenceNoted(seats)] if seats else []


def extend(request: Request, command: c.Extend) -> list[Event]:
    asked = command.until if request.table.options.correspondence else None
    deadline, at_least = request.table.deadline, asked or request.context.now + GRACE
    if deadline is None or deadline >= at_least:
        raise Refusal("not_now", sentence("There is time enough."))
    return [e.ClockSet(at_least)]


def too_many_misses(table: Table, unwelcome: Collection[str]) -> list[Event]:
    """Seats a stand-in for the first player who has let the clock run out too often."""
    for sitter in table.sitters:
        if sitter.bot or sitter.player is None:
            continue
        if sitter.absences == table.game.absences_allowed:
            return list(seating.depart(table, sitter.player, "disconnected", unwelcome))
        if sitter.misses >= MISSES_ALLOWED:
            return list(seating.depart(table, sitter.player, "timed_out", unwelcome))
    return []


def restart_if_due(before: Table, after: Table, now: datetime) -> Iterator[Event]:
    """Restarts the clock if the step has led to a new decision."""
    old, new = before.decision, after.decision
    if after.status != "playing" or (old.window, old.lap) == (new.window, new.lap):
        return
    if after.pause:
        yield e.Paused(None if new.seconds is None else float(new.seconds))
    elif (deadline := _after(now, new.seconds)) != after.deadline:
        yield e.ClockSet(deadline)


def _after(now: datetime, seconds: float | None) -> datetime | None:
    return None if seconds is None else now + timedelta(seconds=seconds)


POWERS = (
    Power(c.StartClock, ("playing",), may_start_clock, start_clock),
    Power(c.Pause, ("playing",), may_pause, pause),
    Power(c.Resume, ("playing",), may_resume, resume),
)
