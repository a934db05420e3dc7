"""Which children a parent has let into which tables.

Without a parent's approval, a child can be at a private table only while nobody else has been
admitted to it. `visits.py` checks that on every request and socket.
"""

from collections.abc import Collection
from uuid import UUID

from django.db import transaction
from django.db.models import Q

from games.players.display_names import Person, people_called
from games.players.models import Player
from games.sentences import sentence
from games.tables import site_events
from games.tables.models import Admission, GatheringAdmission, Invitation
from games.web.problems import Problem

ADMISSION = """
    SELECT barred, approved, inherited FROM tables_admission
    WHERE invitation.gathering_id IS NULL
        AND invitation_id = invitation."table" AND player_id = asked.player
    UNION ALL
    SELECT barred OR EXISTS (
        SELECT FROM tables_admission AS own
        WHERE invitation_id = invitation."table" AND own.player_id = asked.player AND own.barred
    ), approved, false FROM tables_gatheringadmission
    WHERE gathering_id = invitation.gathering_id AND player_id = asked.player
"""
"""SQL for how `asked.player` stands at the table `invitation`. At a gathering's table that is how
they stand at the gathering, unless a moderator has sent them away from this table.
"""


@transaction.atomic
def approve(tables: Collection[UUID], child: Player) -> None:
    """The child must have been admitted. In a transaction, this should be the last write."""
    admissions = Admission.objects.filter(invitation__in=tables, player=child)
    admissions.update(approved=True, inherited=False)
    site_events.post(site_events.PlayerChanged(str(child.pk)))


def withdraw_all(player: Player) -> None:
    Admission.objects.filter(player=player, approved=True).update(approved=False)
    GatheringAdmission.objects.filter(player=player, approved=True).update(approved=False)


def is_approved(table: UUID, child: Player) -> bool:
    return str(child.pk) in _approved_at(table)


def unapproved_children(table: UUID) -> set[str]:
    """The children who have been admitted to a table without a parent's approval."""
    unapproved = Admission.objects.filter(invitation=table, barred=False, approved=False)
    children = unapproved.exclude(player__parent_password="").values_list("player", flat=True)
    return set(map(str, children))


def children_from_before(table: UUID) -> set[str]:
    """The children whom a parent let into an earlier table, of which this is a rematch."""
    inherited = Admission.objects.filter(invitation=table, approved=True, inherited=True)
    children = inherited.exclude(player__parent_password="").values_list("player", flat=True)
    return set(map(str, children))


def needs_a_parent(table: UUID, player: Player, *, replacing: str | None = None) -> bool:
    """Whether the player is a child who would share this private table with no approval."""
    if not player.is_child or is_approved(table, player):
        return False
    if Invitation.objects.filter(table=table).exclude(gathering=None).exists():
        return True
    others = Admission.objects.filter(invitation=table, barred=False)
    themselves = Q(player__in=[player.pk, replacing or player.pk]) | Q(player__account=player)
    return others.exclude(themselves).exists()


def parent_needed(code: str) -> Problem:
    # Translators: {code} is a table's six-letter code.
    detail = sentence("Ask a parent to let you into the table {code}.", code=code)
    return Problem(403, "parent_needed", detail)


def people_at(table: UUID, players: Collection[str]) -> dict[str, Person]:
    """Looks up players by id, as they are shown at this table."""
    return people_called(players, _approved_at(table))


def _approved_at(table: UUID) -> set[str]:
    here = Admission.objects.filter(invitation=table, approved=True)
    gathered = GatheringAdmission.objects.filter(gathering__invitations=table, approved=True)
    approved = here.values_list("player").union(gathered.values_list("player"))
    return {str(player) for (player,) in approved}
