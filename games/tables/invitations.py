"""Opening tables, and who may come to them."""

import secrets
from collections.abc import Mapping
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
from games.rules.contract import Game
from games.rules.table.events import Visibility
from games.rules.table.opening import open_table
from games.tables.lobby import LOBBY
from games.tables.models import Admission, Invitation, Listing
from games.tables.storage import CODEC, stream_of
from games.web.problems import Problem

# No vowels, so that a code spells nothing, and one only of those that sound alike (B, D, P…).
CODE_LETTERS = "BFHJKLMQRSWXYZ479"
CODE_LENGTH = 6


def host(
    *,
    player: Player,
    game: Game,
    visibility: Visibility,
    options: Mapping[str, Any],
    sit: bool,
    request_id: UUID | None,
) -> Invitation:
    """Open a table, or find the one that this player's request has opened already."""
    events = open_table(game, host=str(player.pk), visibility=visibility, options=options, sit=sit)
    request_id = request_id or uuid4()
    table = uuid5(player.pk, str(request_id))
    catch_up(LOBBY)
    with transaction.atomic():
        Player.objects.select_for_update(no_key=True).get(pk=player.pk)
        if opened := Invitation.objects.filter(table=table).first():
            return opened
        _check_room_for_another(player)
        invitation = Invitation.objects.create(
            table=table, code=_free_code(), public=visibility == "public", maker=player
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
    return Q(Exists(Admission.objects.filter(invitation=OuterRef("pk"), player=player)))


def accept(code: str, player: Player) -> Invitation | None:
    letters = "".join(filter(str.isalnum, code.upper()))
    invitation = Invitation.objects.filter(code=letters).first()
    if invitation:
        Admission.objects.get_or_create(invitation=invitation, player=player)
    return invitation


def _check_room_for_another(player: Player) -> None:
    done_with = Listing.objects.filter(~Q(host=player.pk) | Q(ended_at__isnull=False))
    hosted = Invitation.objects.filter(~Exists(done_with.filter(pk=OuterRef("pk"))), maker=player)
    if hosted.count() >= settings.TABLES_PER_HOST:
        detail = f"You can host {settings.TABLES_PER_HOST} unfinished tables. Leave one first."
        raise Problem(409, "too_many_tables", detail)


def _free_code() -> str:
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        if not Invitation.objects.filter(code=code).exists():
            return code
