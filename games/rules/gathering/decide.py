"""Turns a command into the events of one step of a gathering."""

from collections.abc import Collection, Iterator
from uuid import UUID, uuid5

from msgspec import Struct

from games.rules.chance import Chance
from games.rules.contract import Command, Event
from games.rules.gathering import actions, seating, tables
from games.rules.gathering import commands as c
from games.rules.gathering import events as e
from games.rules.gathering.state import Gathering
from games.rules.refusal import Refusal
from games.rules.table import opening, state
from games.sentences import sentence


class Context(Struct, frozen=True):
    """All that a decision may need from outside the gathering."""

    gathering: UUID
    actor: str
    seed: str
    plan: e.Plan | None = None
    """For `set_plan`, this is the plan that the command describes, with its pack."""
    unavailable: Collection[str] = ()
    """The members who cannot be seated just now, such as those who are banned."""
    blocks: Collection[seating.Pair] = ()
    """Each member who has blocked another, with that other."""


def decide(gathering: Gathering, command: Command, context: Context) -> list[Event]:
    """Gives no events for a command that has nothing left to do."""
    actor = context.actor
    if isinstance(command, c.SiteCommand):
        return list(_by_the_site(gathering, command))
    if isinstance(command, c.JoinGathering) and actor in gathering.members:
        return []
    if no := actions.why_not(gathering, actor, type(command)):
        raise no.refusal()
    match command:
        case c.JoinGathering():
            return [e.MemberJoined(actor)]
        case c.LeaveGathering():
            return [e.MemberLeft(actor)]
        case c.RemoveMember(player):
            return [_remove(gathering, str(player))]
        case c.TakeBotsSeat():
            return [_give_a_seat(gathering, context)]
        case c.SetPlan() if context.plan:
            return [e.PlanSet(context.plan)]
        case c.SetTime(starts_at):
            return [e.TimeSet(starts_at)]
        case c.StartRound():
            return [_start_round(gathering, command, context)]
        case c.PauseAll() | c.ResumeAll():
            return [e.PauseSet(not gathering.paused)]
        case c.EndRound():
            return [e.RoundEnded()]
        case c.Finish():
            return _finish(gathering)
    raise TypeError(command)


def _remove(gathering: Gathering, player: str) -> Event:
    if player == gathering.organiser or player not in gathering.people:
        raise Refusal("bad_choice", sentence("There is no such member to remove."))
    return e.MemberRemoved(player)


def _give_a_seat(gathering: Gathering, context: Context) -> Event:
    avoiding = {player for pair in context.blocks if context.actor in pair for player in pair}
    if not (seats := actions.free_seats(gathering, avoiding)):
        raise actions.NO_BOTS.refusal()
    return e.SeatGiven(context.actor, *seats[0])


def _start_round(gathering: Gathering, command: c.StartRound, context: Context) -> Event:
    plan, number = gathering.plan, len(gathering.rounds) + 1
    absent = {*context.unavailable, *map(str, command.without)}
    if not (players := [member for member in gathering.members if member not in absent]):
        raise Refusal("too_few_players", sentence("There is nobody to seat."))
    if command.seating == "standing" and gathering.scoring:
        detail = sentence("The last round is still being scored. Try again in a moment.")
        raise Refusal("not_now", detail)
    if plan.pack and not plan.pack.body.value:
        raise Refusal("pack_erased", sentence("That pack has been erased. Choose another."))
    chance, fewest = Chance(context.seed, number), tables.empty_table(plan).rules.seats[0]
    groups = seating.groups(gathering, players, command.seating, context.blocks, chance)
    seatings = tuple(
        e.Seating(
            str(uuid5(context.gathering, f"round {number} table {index}")),
            (*group, *[None] * (fewest - len(group))),
        )
        for index, group in enumerate(groups)
    )
    # The last table has the fewest people, so if it can play, they all can.
    last = tables.first_step(str(context.gathering), gathering, plan, seatings[-1], len(seatings))
    if no := opening.unready(state.fold(None, last)):
        raise no.refusal()
    return e.RoundStarted(seatings)


def _finish(gathering: Gathering) -> list[Event]:
    return [e.RoundEnded(), e.GatheringFinished()] if gathering.playing else [e.GatheringFinished()]


def _by_the_site(gathering: Gathering, command: c.SiteCommand) -> Iterator[Event]:
    match command:
        case c.NoteSeated(number) if not gathering.rounds[number - 1].seated:
            yield e.RoundSeated(number)
        case c.NoteScores(results):
            new = [r for r in results if r.table not in gathering.rounds[r.round - 1].scores]
            yield from new
            scored, played = {result.table for result in new}, gathering.playing
            if played and all(each.table in scored for each in played.unscored):
                yield e.RoundEnded()
        case c.ReplaceMember(old, new_id) if old in gathering.people:
            barred = new_id in gathering.removed and old != gathering.organiser
            yield e.MemberRemoved(old) if barred else e.MemberReplaced(old, new_id)
        case c.ForgetMember(player):
            if player in gathering.members or player in gathering.left:
                yield e.MemberRemoved(player)
            if player == gathering.organiser and not gathering.finished:
                yield from _finish(gathering)
