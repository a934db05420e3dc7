"""Opening tables, and who may come to them."""

import secrets
from collections.abc import Mapping
from datetime import timedelta
from typing import Any
from uuid import UUID, uuid4, uuid5

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from events import log
from events.projections import catch_up
from events.step import Step
from games.players.models import Player
from games.rules.contract import Game, Pack
from games.rules.table.events import Visibility
from games.rules.table.opening import open_table
from games.rules.table.seating import BARRED
from games.tables import site_events
from games.tables.access import restrictions
from games.tables.lobby.projection import LOBBY
from games.tables.models import Admission, Invitation, Listing
from games.tables.storage import CODEC, stream_of
from games.web.problems import Problem

# No vowels, so that a code spells nothing, and one only of those that sound alike (B, D, P…).
CODE_LETTERS = "BFHJKLMQRSWXYZ479"
CODE_LENGTH = 6
LATELY = timedelta(seconds=30)


def host(
    *,
    player: Player,
    game: Game,
    visibility: Visibility,
    options: Mapping[str, Any],
    pack: Pack | None = None,
    sit: bool = True,
    request_id: UUID | None = None,
) -> Invitation:
    """Open a table, or find the one that this player's request has opened already."""
    if visibility == "public":
        if refusal := restrictions.kept_from_public(player, game):
            raise refusal
        restrictions.check_pack(pack)
    events = open_table(
        game, host=str(player.pk), visibility=visibility, options=options, sit=sit, pack=pack
    )
    request_id = request_id or uuid4()
    table = uuid5(player.pk, str(request_id))
    catch_up(LOBBY)
    with transaction.atomic():
        Player.objects.select_for_update(no_key=True).get(pk=player.pk)
        if opened := Invitation.objects.filter(table=table).first():
            return opened
        _check_room_for_another(player)
        invitation = Invitation.objects.create(
            table=table, code=free_code(), public=visibility == "public", maker=player
        )
        Admission.objects.create(invitation=invitation, player=player)
        first = Step(stream_of(table), 1, str(player.pk), request_id, timezone.now(), events)
        log.append(CODEC, first)
    return invitation


def find(table: UUID, player: Player | None) -> Invitation:
    """To the uninvited, a private table is just as one that does not exist."""
    found = Invitation.objects.filter(Q(public=True) | admits(player), table=table).first()
    if found is None:
        raise Problem(404, "not_found", "There is no such table, or you need its invitation.")
    return found


def admits(player: Player | None) -> Q:
    """A filter for rows whose key is a table."""
    if player is None:
        return Q(pk__in=[])
    admitted = Admission.objects.filter(player=player, barred=False)
    return Q(Exists(admitted.filter(invitation=OuterRef("pk"))))


def is_live() -> Q:
    """A filter for rows whose key is a public table that someone is at."""
    attended = Invitation.objects.filter(public=True, attended_at__gt=timezone.now() - LATELY)
    return Q(Exists(attended.filter(pk=OuterRef("pk"))))


def with_code(code: str) -> Invitation | None:
    return Invitation.objects.filter(code="".join(filter(str.isalnum, code.upper()))).first()


@transaction.atomic
def accept(invitation: Invitation, player: Player, *, approved: bool = False) -> None:
    """Lets them in to the table and its rematches. `approved` is a parent's leave."""
    later: Invitation | None = invitation
    while later and admit(later.table, str(player.pk)):
        if approved:
            later.admission_set.filter(player=player).update(approved=True)
        later = later.rematch
    if later is invitation and not invitation.public:
        raise Problem(403, *BARRED)
    if approved:
        site_events.post(site_events.PlayerChanged(str(player.pk)))


def admit(table: UUID, player: str) -> bool:
    return not Admission.objects.get_or_create(invitation_id=table, player_id=player)[0].barred


def bar(table: UUID, player: str) -> None:
    Admission.objects.update_or_create({"barred": True}, invitation_id=table, player_id=player)


def carry_over(table: UUID, rematch: UUID, maker: str) -> None:
    """Whoever could come to a table can come to its rematch, and by the same code."""
    old = Invitation.objects.get(table=table)
    old.rematch = new = Invitation.objects.create(
        table=rematch, code=free_code(), public=old.public, maker_id=maker
    )
    old.save(update_fields=["rematch"])
    Admission.objects.bulk_create(
        Admission(invitation=new, player_id=was.player_id, barred=was.barred, approved=was.approved)
        for was in old.admission_set.all()
    )


def _check_room_for_another(player: Player) -> None:
    done_with = Listing.objects.filter(~Q(host=player.pk) | Q(ended_at__isnull=False))
    hosted = Invitation.objects.filter(~Exists(done_with.filter(pk=OuterRef("pk"))), maker=player)
    if hosted.count() >= settings.TABLES_PER_HOST:
        detail = f"You can host {settings.TABLES_PER_HOST} unfinished tables. Leave one first."
        raise Problem(409, "too_many_tables", detail)


def free_code() -> str:
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        if not Invitation.objects.filter(code=code).exists():
            return code
