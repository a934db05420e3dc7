"""Checks an exported game by deciding every step again, from the seed, under the rules.

The file holds events and not commands, so for each step the commands that the actor could have
sent are tried until one gives the same events.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product
from typing import Any

import msgspec
from msgspec.structs import replace

from events.step import Step
from games.history.export import BadFile, Export, steps_of
from games.rules.chance import seed_hash
from games.rules.contract import Command, Event, Limits
from games.rules.refusal import Refusal
from games.rules.table import commands as c
from games.rules.table import events as e
from games.rules.table.actions import actions
from games.rules.table.command_specs import Context
from games.rules.table.decide import decide
from games.rules.table.roles import CLOCK, SITE, role_of
from games.rules.table.state import OWN_EVENTS, Table, fold
from games.rules.text import Text
from games.sentences import counted, sentence

MOST_PHRASES = 100_000
_BEFORE_THE_START = OWN_EVENTS - {e.GameStarted, e.GameFinished}


def verify(export: Export) -> Table:
    """Gives the table as it ended, or raises BadFile at the first thing that is wrong."""
    *_, table = checked(export)
    return table


def checked(export: Export) -> Iterator[Table]:
    """Checks the steps one by one, and yields the table after each.

    Typed text is not checked, so it is all replaced by a placeholder. But erasing a pack in
    mid-game changes what the rules do next, so the game is also followed with all of its text
    erased.
    """
    masked, erased = steps_of(export, lambda _: "?"), steps_of(export, lambda _: None)
    tables: list[Table] = []
    for step, bare in zip(masked, erased, strict=True):
        try:
            if tables:
                _check(tables if tables[0].pack else tables[:1], step)
            with_text, without = tables or (None, None)
            tables = [
                _with_blank_pack(fold(with_text, step.events), step),
                fold(without, bare.events),
            ]
            if step.version == 1:
                _check_before_start(step)
                _check_edition(tables[0])
        except BadFile:
            raise
        except Exception:  # The rules are pure, so the file must be at fault.
            detail = sentence(
                "Step {step} makes no sense at that point of the game.", step=step.version
            )
            raise BadFile(detail) from None
        yield tables[0]
    if not tables or not tables[0].ended:
        raise BadFile(
            sentence(
                "Step {step} is missing: the file stops before the game ends.", step=len(masked) + 1
            )
        )
    if export.seed_hash != (seed_hash(tables[0].seed) if tables[0].seed else None):
        # Translators: The seed is the random number that decides every deal and roll.
        raise BadFile(sentence("The game's seed does not have the hash that the file gives."))


def _with_blank_pack(table: Table, step: Step[Event]) -> Table:
    if not (table.pack and any(isinstance(event, e.PackChosen) for event in step.events)):
        return table
    if not 0 < table.pack.size <= MOST_PHRASES:
        raise BadFile(
            counted(
                "Step {step} has a pack of {count} phrase.",
                "Step {step} has a pack of {count} phrases.",
                count=table.pack.size,
                step=step.version,
            )
        )
    return replace(table, pack=table.game.blank_pack(table.pack))


def _check_edition(table: Table) -> None:
    if table.game.edition_chosen(table.options) not in (None, table.edition):
        raise ValueError("The table's edition is not the one that its options choose.")


def _check_before_start(step: Step[Event]) -> None:
    if not _BEFORE_THE_START.issuperset(map(type, step.events)):
        raise BadFile(
            sentence("Step {step} plays a game that has not been started.", step=step.version)
        )


def _check(tables: Sequence[Table], step: Step[Event]) -> None:
    if tables[0].ended and not isinstance(step.events[0], e.ChatSet):
        if [type(event) for event in step.events] != [e.RematchCalled]:
            raise BadFile(
                sentence("Step {step} comes after the end of the game.", step=step.version)
            )
    elif tables[0].status == "open" and not isinstance(step.events[0], e.GameStarted):
        _check_before_start(step)
    else:
        _check_move(tables, step)


def _check_move(tables: Sequence[Table], step: Step[Event]) -> None:
    recorded, allowed = _plain(step.events), False
    for table in tables:
        for events in _possible(table, step, " ".join(recorded)):
            if _plain(events) == recorded:
                return
            allowed |= any(type(first) is type(step.events[0]) for first in events[:1])
    if allowed:
        # Translators: The seed is the random number that decides every deal and roll.
        detail = sentence(
            "Step {step} has a result that the rules and the seed do not give.", step=step.version
        )
    else:
        detail = sentence(
            "Step {step} has a move that the rules do not allow there.", step=step.version
        )
    raise BadFile(detail)


def _possible(table: Table, step: Step[Event], recorded: str) -> Iterator[list[Event]]:
    """Yields the events that each command that the actor could have sent would have led to."""
    first, recalled = step.events[0], table.game.recall(step.events)
    seed, guests = table.seed, frozenset[str]()
    if isinstance(first, e.GameStarted):
        kinds = zip(table.sitters, first.kinds, strict=False)
        seed, guests = first.seed, frozenset(str(s.player) for s, kind in kinds if kind == "guest")
    # The exporting site's limit on steps is unknown, so we use one that agrees with the file.
    most = step.version + (e.TableAbandoned("too_many_steps") not in step.events)
    limits = Limits(steps=most)
    context = Context(
        step.actor, step.at, lambda: seed, limits, guests=guests, verdict=recalled.verdict
    )
    # Blocks are not in the file, so whoever did not become host may have been passed over.
    hosts = [event.host for event in step.events if isinstance(event, e.HostChanged)]
    contexts = [
        replace(context, unwelcome=frozenset(table.people - set(hosts[: count + 1])))
        for count in range(len(hosts))
    ]
    if step.actor in (SITE, CLOCK) or isinstance(first, e.SeatHandedOver):
        commands = _site_commands(table, step.events)
    else:
        commands = _offered_commands(table, step.actor, dict(recalled.fields), recorded)
    for command in commands:
        for each in contexts or [context]:
            with suppress(Refusal):
                yield decide(table, command, each)


def _offered_commands(
    table: Table, actor: str, recalled: dict[str, Any], recorded: str
) -> Iterator[Command]:
    shapes = {shape.__struct_config__.tag: shape for shape in (*c.COMMANDS, *table.game.commands)}
    if table.status == "open":
        yield from map(c.Start, (None, *range(len(table.sitters))))
        return
    for action in actions(table, role_of(table, actor)):
        shape = shapes[action.type]
        free = {name: value for name, value in recalled.items() if name in shape.__struct_fields__}
        # To save time, if the step's events name some of the choices, only those are tried.
        listed = [[v for v in vs if f'"{v}"' in recorded] or vs for vs in action.options.values()]
        for values in product(*listed):
            with suppress(msgspec.ValidationError):
                yield msgspec.convert(free | dict(zip(action.options, values, strict=True)), shape)


def _site_commands(table: Table, events: Sequence[Event]) -> Iterator[Command]:
    yield from (c.Expire(), c.Extend(), c.Unseat(table.host, ""))
    for event in events:
        match event:
            case e.ClockSet(deadline):
                yield c.Extend(deadline)
            case e.AbsenceNoted(seats):
                yield c.Expire(seats)
            case e.SeatHandedOver(seat):
                yield c.TakeOver(seat, table.sitters[seat].turnovers)
            case e.PlayerReplaced(old, new):
                yield c.ReplacePlayer(old, new)
            case e.HostChanged(host):
                yield c.ReplaceHost(table.host, frozenset({host}))
            case e.StandInSeated(seat, _, reason):
                yield c.Unseat(str(table.sitters[seat].player), reason)
            case e.PlayerBarred(player):
                yield c.Remove(player, getattr(events[0], "reason", ""))
            case e.Paused() | e.Resumed():
                yield c.SetPaused(isinstance(event, e.Paused))
            case e.TableAbandoned(reason):
                yield c.Abandon(reason)


def _plain(events: Sequence[Event]) -> list[str]:
    """Writes each event as JSON, without anything that a person typed."""

    def ours(text: Text) -> object:
        return text.value if text.author is None else None

    def pruned(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: pruned(each) for key, each in value.items()}
        if isinstance(value, list | tuple):
            return [pruned(each) for each in value if each is not None]
        return value

    built = msgspec.to_builtins(events, enc_hook=ours)
    return [msgspec.json.encode(pruned(event), order="deterministic").decode() for event in built]
