"""Says who may do what at a gathering, and why not."""

from collections.abc import Collection
from typing import get_args

from games.rules.contract import Action, Command, Seat
from games.rules.gathering import commands as c
from games.rules.gathering.state import Gathering
from games.rules.table.command_specs import No
from games.sentences import sentence

MOST_MEMBERS = 200
# Those who have left are still named in the standings.
MOST_PEOPLE = 1000
MOST_ROUNDS = 100
# After this many steps, nobody can come or change the plan. Rounds can still be played.
MOST_STEPS = 20_000

NOT_ORGANISER = No("not_organiser", sentence("Only the organiser can do that."))
NOT_A_MEMBER = No("not_a_member", sentence("You have not joined this gathering."))
REMOVED = No("barred", sentence("You were removed from this gathering."))
FINISHED = No("gathering_over", sentence("This gathering has finished."))
FULL = No(
    "gathering_full", sentence("This gathering is full. It holds {most} people.", most=MOST_MEMBERS)
)
ROUND_IS_ON = No("not_now", sentence("A round is being played. End it first."))
NO_ROUND = No("not_now", sentence("No round is being played."))
NO_BOTS = No("no_free_seat", sentence("No bot has a seat to give up. You are in the next round."))
TOO_LONG = No("too_many_steps", sentence("This gathering has gone on too long. Start a new one."))

_FOR_MEMBERS = (c.LeaveGathering, c.TakeBotsSeat)


def actions(gathering: Gathering, player: str | None) -> list[Action]:
    offered = (kind for kind in c.COMMANDS if player and not why_not(gathering, player, kind))
    return [
        Action(
            str(kind.__struct_config__.tag),
            {"seating": get_args(c.Order)} if kind is c.StartRound else {},
        )
        for kind in offered
    ]


def why_not(gathering: Gathering, player: str, kind: type[Command]) -> No | None:
    if kind is c.JoinGathering:
        return _why_not_join(gathering, player)
    if kind in _FOR_MEMBERS and player not in gathering.members:
        return NOT_A_MEMBER
    if kind not in _FOR_MEMBERS and player != gathering.organiser:
        return NOT_ORGANISER
    if gathering.finished:
        return FINISHED
    if kind is c.TakeBotsSeat:
        return _why_no_seat(gathering, player)
    if kind is c.StartRound:
        return _why_no_round(gathering)
    if kind in (c.EndRound, c.PauseAll, c.ResumeAll) and not gathering.playing:
        return NO_ROUND
    if kind is c.PauseAll and gathering.paused:
        return No("paused", sentence("The round is paused already."))
    if kind is c.ResumeAll and not gathering.paused:
        return No("not_now", sentence("The round is not paused."))
    limited = kind in (c.SetPlan, c.SetTime, c.PauseAll)
    return TOO_LONG if limited and gathering.version >= MOST_STEPS else None


def free_seats(gathering: Gathering, avoiding: Collection[str] = ()) -> list[tuple[str, Seat]]:
    """The seats in play that are a bot's, or whose player has gone. The emptiest tables lead."""
    members, played = set(gathering.members), gathering.playing
    tables = played.unscored if played and played.seated else []
    return [
        (each.table, seat)
        for each in sorted(tables, key=lambda table: len(members.intersection(table.seats)))
        if not any(player in avoiding for player in each.seats)
        for seat, player in enumerate(each.seats)
        if player not in members
    ]


def _why_not_join(gathering: Gathering, player: str) -> No | None:
    if player in gathering.removed:
        return REMOVED
    if gathering.finished:
        return FINISHED
    if gathering.version >= MOST_STEPS:
        return TOO_LONG
    crowded = player not in gathering.left and len(gathering.people) >= MOST_PEOPLE
    return FULL if crowded or len(gathering.members) >= MOST_MEMBERS else None


def _why_no_round(gathering: Gathering) -> No | None:
    if gathering.playing:
        return ROUND_IS_ON
    if len(gathering.rounds) >= MOST_ROUNDS:
        return TOO_LONG
    return None if gathering.members else No("too_few_players", sentence("Nobody has joined yet."))


def _why_no_seat(gathering: Gathering, player: str) -> No | None:
    if not gathering.playing:
        return NO_ROUND
    if any(player in table.seats for table in gathering.playing.tables):
        return No("already_seated", sentence("You already have a seat in this round."))
    return None if free_seats(gathering) else NO_BOTS
