"""Sets up tables to test the table's own rules. Most play Cake, where one seat moves at a time."""

from msgspec.structs import asdict

from games.rules.cake.commands import Accuse
from games.rules.table.happenings import tell
from games.rules.table.roles import PUBLIC, role_of
from games.rules.table.view import view
from tests.support.sitting import Sitting, player


def cake(players=3, **options):
    return Sitting("cake", players, **options)


def solo(players=3, **options):
    return Sitting("breadcrumbs", players, **options)


def solve(sitting):
    """Has the seat whose turn it is accuse rightly, and win."""
    sitting.do(sitting.actor_at(sitting.truth.turn), Accuse(**asdict(sitting.truth.solution)))
    return sitting


def seen_by(sitting, number):
    return view(sitting.table, role_of(sitting.table, player(number)))


def offered_to(sitting, number):
    return {action.type: action.options for action in seen_by(sitting, number).actions}


def players(sitting):
    """The number of each seat's player, or None for a bot's own seat."""
    return [seat.player and int(seat.player[-12:]) for seat in sitting.view().seats]


def bots(sitting):
    return [seat.seat for seat in sitting.view().seats if seat.bot]


def last_told(sitting, type):
    told = (tell(sitting.table, event, PUBLIC) for event in sitting.steps[-1])
    return [happening for happening in told if happening and happening.type == type]
