"""Moderation's routes for every player. A banned player can use them all, except to report."""

from functools import partial
from typing import Annotated
from uuid import UUID

from allauth.core import ratelimit
from django.contrib.auth import logout
from django.http import HttpResponse
from msgspec import Meta, Struct
from rest_framework.decorators import api_view, permission_classes
from rest_framework.request import Request

from games.moderation import audit, cases, erasure
from games.moderation.data_export import Dossier, data_of
from games.moderation.notices import PlayerNotice, notices_for
from games.players import ban_marks, children
from games.players.api import me
from games.players.callers import caller, logged_in, named
from games.players.models import Player, in_future
from games.sentences import sentence
from games.web.bodies import body, no_content, optional_body, reply
from games.web.pagination import Page
from games.web.problems import Problem
from games.web.schema import describe

Counted = Annotated[int, Meta(ge=1, lt=2**31)]


class NewReport(Struct, frozen=True, forbid_unknown_fields=True):
    """A report about a player. A `message` or a `version` points at something that they typed,
    `pack` at one of their packs whose link I have opened, and `gathering` at the name of one that
    they organise.
    """

    player: UUID
    reason: str
    table: UUID | None = None
    version: Counted | None = None
    message: Counted | None = None
    id: UUID | None = None
    pack: UUID | None = None
    gathering: UUID | None = None


class NewAppeal(Struct, frozen=True, forbid_unknown_fields=True):
    sanction: UUID
    reason: str


class Erasure(children.Consent, frozen=True):
    """The body can be left out. If it has a `password`, that must be the account's."""

    password: str | None = None


class Receipt(Struct, frozen=True):
    id: UUID


class MeView(me.MeView):
    @describe("erase_me", takes=Erasure, gives=None, status=204)
    def delete(self, request: Request) -> HttpResponse:
        """Erases my name and all that I typed, for good. Other players keep their games."""
        player, response = logged_in(request), no_content()
        asked = optional_body(request, Erasure)
        if asked.password is not None:
            _check_password(request, player, asked.password)
        children.ask_parent_if_child(request, player, asked.parent_password)
        erasure.erase(player)
        logout(request._request)
        if in_future(player.banned_until):
            ban_marks.note_browser(response, player)
        return response


def _check_password(request: Request, player: Player, password: str) -> None:
    if not ratelimit.consume(request._request, action="own_password", key=str(player.pk)):
        detail = sentence("Too many tries. Wait five minutes.")
        raise Problem(429, "too_fast", detail, retry_after=300)
    if not player.check_password(password):
        raise Problem(403, "incorrect_password", sentence("That is not your password."))


@describe("export_me", gives=Dossier)
@api_view(["GET"])
@permission_classes([])
def export(request: Request) -> HttpResponse:
    """All that the site holds on me."""
    response = reply(data_of(logged_in(request)))
    response["Content-Disposition"] = 'attachment; filename="crumbtable-my-data.json"'
    return response


@describe("list_notices", gives=Page[PlayerNotice])
@api_view(["GET"])
@permission_classes([])
def notices(request: Request) -> HttpResponse:
    """What the moderators have told me or the whole site, newest first."""
    return reply(Page(notices_for(caller(request)), None))


@describe("read_notice", gives=None, status=204)
@api_view(["POST"])
@permission_classes([])
def read_notice(request: Request, id: int) -> HttpResponse:
    """Marks one of my own notices as read."""
    logged_in(request).notices.filter(pk=id).update(read=True)
    return no_content()


@describe("report", takes=NewReport, gives=Receipt, status=201)
@api_view(["POST"])
def reports(request: Request) -> HttpResponse:
    """Reports a player to the moderators. A notice will tell me the outcome."""
    reporter, new = named(logged_in(request)), body(request, NewReport)
    act = audit.act_of(reporter, new.id, new.reason)
    audit.once(
        act,
        partial(
            cases.report,
            player_id=new.player,
            table=new.table,
            version=new.version,
            message=new.message,
            pack=new.pack,
            gathering=new.gathering,
        ),
    )
    return reply(Receipt(act.id), 201)


@describe("appeal", takes=NewAppeal, gives=Receipt, status=201)
@api_view(["POST"])
@permission_classes([])
def appeals(request: Request) -> HttpResponse:
    """Appeals against one of my sanctions, once."""
    player, new = logged_in(request), body(request, NewAppeal)
    reason = audit.reason_of(player, new.reason)
    return reply(Receipt(cases.appeal(player=player, sanction_id=new.sanction, reason=reason)), 201)
