"""Table codes, and who has been let in to each private table."""

import secrets
from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, Q

from games.players.models import Player
from games.rules.table.seating import BARRED
from games.tables.access import approvals
from games.tables.models import Admission, GatheringAdmission, Invitation
from games.web.problems import Problem

# There are no vowels, so a code never spells a word. Of the letters that sound alike when a code
# is read aloud, such as B, D and P, there is only one.
CODE_LETTERS = "BFHJKLMQRSWXYZ479"
CODE_LENGTH = 6


def admits(player: Player | None) -> Q:
    """A filter for the listings of the tables that have admitted the player."""
    if player is None:
        return Q(pk__in=[])
    admitted = Admission.objects.filter(player=player, barred=False, invitation__gathering=None)
    gathered = GatheringAdmission.objects.filter(player=player, barred=False)
    return Q(Exists(admitted.filter(invitation=OuterRef("pk")))) | Q(
        Exists(gathered.filter(gathering=OuterRef("gathering")))
    )


def with_code(code: str) -> Invitation | None:
    return Invitation.objects.filter(code=tidy_code(code)).first()


def tidy_code(typed: str) -> str:
    return "".join(filter(str.isalnum, typed.upper()))


def rematches(invitation: Invitation) -> Iterator[Invitation]:
    later = invitation.rematch
    while later:
        yield later
        later = later.rematch


@transaction.atomic
def accept(tables: Sequence[Invitation], player: Player, *, approved: bool = False) -> Invitation:
    """Admit a player to a table and its rematches, and return the latest that let them in.

    `approved` means that a parent agreed.
    """
    admitted = list(takewhile(lambda each: admit(each.table, str(player.pk)), tables))
    if not admitted and not tables[0].public:
        raise Problem(403, *BARRED)
    if approved:
        approvals.approve([each.table for each in admitted], player)
    return admitted[-1] if admitted else tables[0]


def admit(table: UUID, player: str) -> bool:
    """Returns False, and changes nothing, if the player has been barred."""
    return not Admission.objects.get_or_create(invitation_id=table, player_id=player)[0].barred


def bar(table: UUID, player: str) -> None:
    Admission.objects.update_or_create({"barred": True}, invitation_id=table, player_id=player)


def transfer(table: UUID, old: str, new: str) -> None:
    admit(table, new)
    Admission.objects.filter(invitation=table, player=UUID(old)).delete()
    Invitation.objects.filter(table=table, maker=UUID(old)).update(maker=new)


def carry_over(table: UUID, rematch: UUID, maker: str, *, left_out: Collection[str]) -> None:
    """Whoever could come to a table can come to its rematch, and by the same code."""
    old = Invitation.objects.get(table=table)
    old.rematch = new = Invitation.objects.create(
        table=rematch, code=free_code(), public=old.public, maker_id=maker
    )
    old.save(update_fields=["rematch"])
    Admission.objects.bulk_create(
        Admission(
            invitation=new,
            player_id=was.player_id,
            barred=was.barred,
            approved=was.approved,
            inherited=True,
        )
        for was in old.admission_set.exclude(player__in=list(map(UUID, left_out)), barred=False)
    )


def free_code() -> str:
    while True:
        code = random_code(CODE_LENGTH)
        if not Invitation.objects.filter(code=code).exists():
            return code


def random_code(length: int) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))
