"""The routes that make, list and revoke invitations to the site."""

from datetime import datetime, timedelta
from typing import Annotated
from uuid import UUID

from django.http import HttpResponse
from django.utils import timezone
from msgspec import Meta, Struct
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.views import APIView

from games.moderation import audit
from games.moderation.api.console_actions import Retryable
from games.moderation.audit import Act
from games.moderation.events import Acted
from games.players import sign_ups
from games.players.callers import administrator
from games.players.models import SiteInvitation
from games.rules.text import Text
from games.sentences import counted, sentence
from games.web.bodies import body, no_content, reply
from games.web.links import shareable
from games.web.pagination import Page
from games.web.problems import Problem
from games.web.schema import describe

MOST_USABLE = 100


class NewSiteInvitation(Retryable, frozen=True):
    """`uses` is how many people can sign up with it. Only staff see its `label`."""

    label: Annotated[str, Meta(max_length=60)] = ""
    uses: Annotated[int, Meta(ge=1, le=1000)] = 1
    hours: Annotated[int, Meta(ge=1, le=365 * 24)] = 7 * 24


class ListedInvitation(Struct, frozen=True):
    id: UUID
    url: str
    label: str
    expires_at: datetime
    uses: int
    used: int


def _listed(request: Request, each: SiteInvitation) -> ListedInvitation:
    url = shareable(request, sign_ups.link_path(each)).url
    return ListedInvitation(each.pk, url, each.label, each.expires_at, each.uses, each.used)


class InvitationsView(APIView):
    @describe("list_site_invitations", gives=Page[ListedInvitation])
    def get(self, request: Request) -> HttpResponse:
        """For administrators: the invitations that can still be used, newest first."""
        administrator(request)
        usable = sign_ups.usable().order_by("-made_at")
        return reply(Page([_listed(request, each) for each in usable], None))

    @describe("make_site_invitation", takes=NewSiteInvitation, gives=ListedInvitation, status=201)
    def post(self, request: Request) -> HttpResponse:
        """For administrators: a link with which people can sign up, even if others cannot."""
        by, new = administrator(request), body(request, NewSiteInvitation)
        act = audit.act_of(by, new.id, new.label.strip() or None)
        audit.once(act, lambda _: _make(act, new))
        if (made := SiteInvitation.objects.filter(pk=act.id).first()) is None:
            raise Problem(409, "done_already", sentence("That id was used for something else."))
        return reply(_listed(request, made), 201)


def _make(act: Act, new: NewSiteInvitation) -> None:
    if sign_ups.usable().count() >= MOST_USABLE:
        detail = counted(
            "The site can have {count} invitation open. Revoke it first.",
            "The site can have {count} invitations open. Revoke one first.",
            count=MOST_USABLE,
        )
        raise Problem(409, "too_many_invitations", detail)
    ends = timezone.now() + timedelta(hours=new.hours)
    with audit.recorded(act, Acted(act.reason, "invite", until=ends, about=str(act.id))):
        label = act.reason.value or ""
        SiteInvitation.objects.create(id=act.id, label=label, expires_at=ends, uses=new.uses)


@describe("revoke_site_invitation", gives=None, status=204)
@api_view(["DELETE"])
def revoke(request: Request, id: UUID) -> HttpResponse:
    """For administrators: ends an invitation. The accounts that it has made stay."""
    by = administrator(request)
    if invitation := sign_ups.usable().filter(pk=id).first():
        act, label = audit.act_of(by, None), Text(invitation.label or None, str(by.pk))
        with audit.recorded(act, Acted(label, "revoke_invitation", about=str(id))):
            SiteInvitation.objects.filter(pk=id).update(revoked=True)
    return no_content()
