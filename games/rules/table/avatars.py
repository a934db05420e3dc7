"""Lets people choose the animal that stands for their seat."""

from games.rules.contract import Action, Event, Seat
from games.rules.refusal import Refusal
from games.rules.table import commands as c
from games.rules.table import events as e
from games.rules.table.command_specs import NOT_SEATED, No, Offer, Power, Request
from games.rules.table.roles import Role
from games.rules.table.state import Table
from games.sentences import sentence

# Each choice is a step, and a game that has too many steps is abandoned.
MOST_CHOICES = 50

TOO_MANY = No("too_many_choices", sentence("That seat has changed its avatar too often."))


def on_offer(table: Table) -> list[c.Avatar]:
    """The avatars that nobody has chosen. A seat may have one of them by default."""
    chosen = {sitter.avatar for sitter in table.sitters if sitter.avatar_choices}
    return [avatar for avatar in c.AVATARS if avatar not in chosen]


def chosen(table: Table, seat: Seat, avatar: c.Avatar) -> Event:
    if avatar not in on_offer(table):
        raise Refusal("avatar_taken", sentence("Someone at this table has chosen that avatar."))
    return e.AvatarChosen(seat, avatar)


def may_choose(table: Table, role: Role) -> Offer:
    if role.seat is None or role.away:
        return NOT_SEATED
    own = table.seats_of(str(table.sitters[role.seat].player))
    seats = [seat for seat in own if table.sitters[seat].avatar_choices < MOST_CHOICES]
    if seats and (avatars := on_offer(table)):
        return Action("choose_avatar", {"avatar": avatars, "seat": seats})
    return TOO_MANY


def choose(request: Request, command: c.ChooseAvatar) -> list[Event]:
    table = request.table
    # The role's seat is whichever has a shared device just now, so it may not be the player's own.
    seat = table.seats_of(request.context.actor)[0] if command.seat is None else command.seat
    if table.sitters[seat].avatar_choices >= MOST_CHOICES:
        raise TOO_MANY.refusal()
    return [chosen(table, seat, command.avatar)]


POWERS = (Power(c.ChooseAvatar, ("open", "playing"), may_choose, choose),)
