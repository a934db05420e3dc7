"""Lets someone who is waiting for bots cut their pauses short."""

from games.rules.contract import Action, Event
from games.rules.table import commands as c
from games.rules.table import events as e
from games.rules.table.clocks import PAUSED
from games.rules.table.command_specs import NOT_SEATED, No, Offer, Power, Request
from games.rules.table.roles import Role
from games.rules.table.state import Table
from games.sentences import sentence

HURRY_BOTS = Action("hurry_bots")
HURRIED = No("not_now", sentence("The bots are hurrying already."))
LIVE_ONLY = No("not_now", sentence("Nobody can be hurried in a correspondence game."))
PERSON_AWAITED = No("not_now", sentence("The game is waiting for a person, not only for bots."))


def may_hurry(table: Table, role: Role) -> Offer:
    if role.seat is None or role.away:
        return NOT_SEATED
    if table.pause:
        return PAUSED
    if table.hurried or table.options.fast_bots:
        return HURRIED
    if table.options.correspondence:
        return LIVE_ONLY
    return PERSON_AWAITED if table.any_person(table.decision.waiting) else HURRY_BOTS


def hurry(_: Request, __: c.HurryBots) -> list[Event]:
    return [e.BotsHurried()]


def bots_hurry(table: Table) -> bool:
    """Whether bots cut their pauses short now. They never do while a person could move first."""
    return table.hurried and not table.any_person(table.decision.may_still_move)


POWERS = (Power(c.HurryBots, ("playing",), may_hurry, hurry),)
