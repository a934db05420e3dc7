"""Who may see a gathering, and under what names its people are shown."""

from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from events.live import LiveLog
from events.lookups import Lookup, Row
from games.gatherings.storage import stream_of
from games.players.display_names import Person, people_called
from games.players.models import Kind, Player
from games.rules.gathering.state import Gathering
from games.sentences import sentence
from games.tables import models, site_events
from games.tables.access import admission
from games.tables.access.text_filter import Reader
from games.tables.access.visits import Visit
from games.tables.models import GatheringAdmission
from games.web.problems import Problem

# It is longer than a table's, so that the two are never the same, and a page can tell them apart.
CODE_LENGTH = admission.CODE_LENGTH + 1

GONE = Q(player__kind=Kind.ERASED) | Q(player__account__isnull=False)
"""Selects the admissions of erased players, and of guests whom an account has taken over."""

_VISIT = Lookup(
    "id uuid, stream text, player uuid",
    """
    SELECT code, approved,
        ARRAY(SELECT blocked_id::text FROM players_block WHERE player_id = asked.player),
        (SELECT max(version) FROM events_step WHERE stream = asked.stream)
    FROM tables_gathering JOIN tables_gatheringadmission ON gathering_id = tables_gathering.id
    WHERE gathering_id = asked.id AND player_id = asked.player AND NOT barred
    """,
)


async def look_up(log: LiveLog, id: UUID, player: Player | None) -> Visit:
    """For the event loop. To anyone whom it has not admitted, a gathering seems not to exist."""
    return _visit(await log.look_up(_VISIT, **_key(id, player)), player)


def admitted(id: UUID, player: Player | None) -> Visit:
    """As `look_up`, for a thread."""
    return _visit(_VISIT.from_a_thread(**_key(id, player)), player)


def _key(id: UUID, player: Player | None) -> dict[str, object]:
    return {"id": id, "stream": stream_of(id), "player": player and player.pk}


def _visit(row: Row | None, player: Player | None) -> Visit:
    if row is None or player is None:
        detail = sentence("There is no such gathering, or you need its code.")
        raise Problem(404, "not_found", detail)
    code, approved, blocked, version = row
    reader = Reader.of(player, blocked, approved=approved)
    if reader.sheltered:
        detail = sentence("Ask a parent to let you into the gathering {code}.", code=code)
        raise Problem(403, "parent_needed", detail)
    return Visit(code, True, False, False, reader, version)


def with_code(code: str) -> models.Gathering | None:
    return models.Gathering.objects.filter(code=admission.tidy_code(code)).first()


def free_code() -> str:
    while with_code(code := admission.random_code(CODE_LENGTH)):
        pass
    return code


def admit(id: UUID, player: Player) -> None:
    seen = {"seen_at": timezone.now()}
    GatheringAdmission.objects.update_or_create(seen, gathering_id=id, player=player)


@transaction.atomic
def approve(id: UUID, child: Player) -> None:
    GatheringAdmission.objects.filter(gathering=id, player=child).update(approved=True)
    site_events.post(site_events.PlayerChanged(str(child.pk)))


def people_at(id: UUID, gathering: Gathering) -> dict[str, Person]:
    approved = GatheringAdmission.objects.filter(gathering=id, approved=True)
    owner = gathering.plan.pack and gathering.plan.pack.name.author
    return people_called(
        gathering.people | ({owner} if owner else set()),
        set(map(str, approved.values_list("player", flat=True))),
    )
