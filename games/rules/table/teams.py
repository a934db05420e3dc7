"""Chooses and shuffles teams, for the games that have them."""

from games.rules.contract import Action, Event
from games.rules.table import commands as c
from games.rules.table import events as e
from games.rules.table.command_specs import NOT_HOST, NOT_SEATED, No, Offer, Power, Request
from games.rules.table.roles import Role
from games.rules.table.state import Table
from games.sentences import sentence

NO_TEAMS = No("no_teams", sentence("This game is not played in teams."))


def sizes(table: Table) -> list[int]:
    teams = [sitter.team for sitter in table.sitters]
    return [teams.count(team) for team in range(table.rules.teams)]


def smallest_team(table: Table) -> int | None:
    counts = sizes(table)
    return counts.index(min(counts)) if counts else None


def alternating(table: Table) -> tuple[int | None, ...]:
    count = table.rules.teams
    return tuple(seat % count if count else None for seat in range(len(table.sitters)))


def may_choose_team(table: Table, role: Role) -> Offer:
    if not table.rules.teams:
        return NO_TEAMS
    player = None if role.seat is None else table.sitters[role.seat].player
    own = table.seats_of(player) if player else []
    seats = list(range(len(table.sitters))) if role.host else own
    if not seats:
        return NOT_SEATED
    return Action("choose_team", {"team": list(range(table.rules.teams)), "seat": seats})


def choose_team(request: Request, command: c.ChooseTeam) -> list[Event]:
    seat = request.role.seat if command.seat is None else command.seat
    if seat is None:
        raise NOT_SEATED.refusal()
    teams = [sitter.team for sitter in request.table.sitters]
    teams[seat] = command.team
    return [e.TeamsSet(tuple(teams))]


def may_shuffle(table: Table, role: Role) -> Offer:
    if not table.rules.teams:
        return NO_TEAMS
    return Action("shuffle_teams") if role.host else NOT_HOST


def shuffle(request: Request, _: c.ShuffleTeams) -> list[Event]:
    return [e.TeamsSet(tuple(request.chance.shuffled(alternating(request.table))))]


POWERS = (
    Power(c.ChooseTeam, ("open",), may_choose_team, choose_team),
    Power(c.ShuffleTeams, ("open",), may_shuffle, shuffle),
)
