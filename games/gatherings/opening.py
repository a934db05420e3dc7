"""Opens the tables of a round, with their players seated and their games started."""

import secrets
from uuid import UUID, uuid5

from django.db import transaction
from django.utils import timezone

from events.step import Step
from games.players.models import Kind, Player
from games.rules.gathering.events import Seating
from games.rules.gathering.state import Gathering, Round
from games.rules.gathering.tables import first_step
from games.rules.table.command_specs import Context
from games.rules.table.commands import Start
from games.rules.table.decide import decide
from games.rules.table.state import fold
from games.tables import appending
from games.tables.access.admission import free_code
from games.tables.models import Invitation
from games.tables.storage import stream_of


def open_tables(id: UUID, gathering: Gathering, played: Round) -> None:
    """Each table has a transaction of its own, so that no move elsewhere waits for them all."""
    seated = Player.objects.filter(pk__in=played.places).exclude(kind=Kind.ACCOUNT)
    guests = frozenset(map(str, seated.values_list("pk", flat=True)))
    for seating in played.tables:
        _open(id, gathering, played, seating, guests)


@transaction.atomic
def _open(
    id: UUID, gathering: Gathering, played: Round, seating: Seating, guests: frozenset[str]
) -> None:
    table, host, now = UUID(seating.table), gathering.organiser, timezone.now()
    row = {"code": free_code, "public": False, "gathering_id": id}
    if not Invitation.objects.get_or_create(row, table=table)[1]:
        return
    opened = first_step(str(id), gathering, played.plan, seating, played.tables.index(seating) + 1)
    context = Context(host, now, lambda: secrets.token_hex(32), guests=guests)
    started = decide(fold(None, opened), Start(), context)
    for version, events in enumerate((opened, started), 1):
        command_id = uuid5(table, str(version))
        appending.append(Step(stream_of(table), version, host, command_id, now, events))
