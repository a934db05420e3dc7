"""Lists a player's gatherings, and a gathering's rounds."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponse
from msgspec import Meta, Struct
from rest_framework.decorators import api_view
from rest_framework.request import Request

from events import log
from events.models import StoredStep
from games.gatherings import access
from games.gatherings.storage import gathering_of, stream_of
from games.gatherings.view import GatheringRound, Snapshot
from games.players.callers import caller
from games.players.models import Player
from games.rules.text import Text
from games.tables import models
from games.tables.access.text_filter import Reader, TextFilter, reader_of
from games.web.bodies import query, reply
from games.web.pagination import Page, link
from games.web.schema import describe

PAGE_SIZE = 30
ROUNDS_ON_A_PAGE = 10


class GatheringsQuery(Struct, frozen=True):
    finished: bool | None = None
    skip: Annotated[int, Meta(ge=0, lt=2**31)] = 0


class RoundsQuery(Struct, frozen=True):
    before: Annotated[int, Meta(ge=1, lt=2**31)] | None = None


class ListedGathering(Struct, frozen=True):
    id: UUID
    name: Text
    organiser: UUID | None
    opened_at: datetime
    starts_at: datetime | None
    finished: bool


def mine(request: Request, player: Player) -> HttpResponse:
    asked = query(request.query_params.dict(), GatheringsQuery)
    rows = admitting(player)
    if asked.finished is not None:
        rows = rows.filter(finished=asked.finished)
    found = list(rows[asked.skip : asked.skip + PAGE_SIZE + 1])
    more = link(request, "skip", asked.skip + PAGE_SIZE) if found[PAGE_SIZE:] else None
    reader = Reader(str(player.pk), reader_of(player).blocked)
    return reply(TextFilter({}, reader).encode(Page(listed(found[:PAGE_SIZE]), more)))


def admitting(player: Player) -> QuerySet[models.Gathering]:
    """The gatherings that the player may see. For a child, those that a parent has approved."""
    admissions = models.GatheringAdmission.objects.filter(player=player, barred=False)
    if player.is_child:
        admissions = admissions.filter(approved=True)
    rows = models.Gathering.objects.filter(pk__in=admissions.values("gathering"))
    return rows.order_by("-opened_at")


def listed(rows: Sequence[models.Gathering]) -> list[ListedGathering]:
    first_steps = StoredStep.objects.filter(stream__in=[stream_of(r.pk) for r in rows], version=1)
    positions = {gathering_of(s): at for s, at in first_steps.values_list("stream", "position")}
    names = log.read_texts([(position, 0) for position in positions.values()], "name")
    return [
        ListedGathering(
            id=row.pk,
            name=Text(names.get((positions[row.pk], 0)), str(row.organiser_id)),
            organiser=row.organiser_id,
            opened_at=row.opened_at,
            starts_at=row.starts_at,
            finished=row.finished,
        )
        for row in rows
    ]


@describe("gathering_rounds", query=RoundsQuery, gives=Page[GatheringRound])
@api_view(["GET"])
def rounds(request: Request, id: UUID) -> HttpResponse:
    """Every round with its tables, newest first. Each table has its replay."""
    reader = access.admitted(id, caller(request)).reader
    before, snapshot = query(request.query_params.dict(), RoundsQuery).before, Snapshot.load(id)
    page = snapshot.gathering.rounds[: before and before - 1][-ROUNDS_ON_A_PAGE:]
    more = link(request, "before", page[0].number) if page and page[0].number > 1 else None
    shown = [snapshot.round(played) for played in reversed(page)]
    return reply(snapshot.filter(reader).encode(Page(shown, more)))
