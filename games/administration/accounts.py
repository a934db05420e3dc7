"""The routes that give roles, and that let someone back into their account."""

from functools import partial
from typing import Literal
from uuid import UUID, uuid5

from allauth.mfa.models import Authenticator
from django.db import transaction
from django.http import HttpResponse
from django.utils import timezone
from msgspec import Struct
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.views import APIView

from games.moderation import audit
from games.moderation.api.console_actions import Retryable
from games.moderation.audit import Act, NewNotice
from games.moderation.events import Acted, Change, Configured
from games.players import accounts, first_administrator, roles
from games.players.api.me import Me, about
from games.players.callers import administrator, logged_in
from games.players.models import Kind, Player, Role
from games.rules.text import Text
from games.sentences import sentence
from games.web.bodies import body, no_content, reply
from games.web.links import Link, shareable
from games.web.pagination import Page
from games.web.problems import Problem
from games.web.schema import describe

RoleName = Literal["player", "moderator", "administrator"]


class StaffMember(Struct, frozen=True):
    id: UUID
    name: str
    role: str


class SetupClaim(Struct, frozen=True, forbid_unknown_fields=True):
    key: str


class ResetLinkRequest(Retryable, frozen=True):
    name: str


class NewRole(Retryable, frozen=True):
    name: str
    role: RoleName


class Recovery(Retryable, frozen=True):
    """Turns off what locks someone out: their two-factor login, or child mode when the parent's
    password is lost.
    """

    name: str
    clear: Literal["two_factor", "child_mode"]


def _account_called(name: str) -> Player:
    if player := Player.objects.named(name).first():
        return player
    raise Problem(404, "not_found", sentence("No account has that name."))


class RolesView(APIView):
    @describe("list_staff", gives=Page[StaffMember])
    def get(self, request: Request) -> HttpResponse:
        """For administrators: everyone who has a role."""
        administrator(request)
        staff = Player.objects.exclude(role=Role.PLAYER).order_by("role", "name_key")
        return reply(Page([StaffMember(each.pk, each.name, each.role) for each in staff], None))

    @describe("set_role", takes=NewRole, gives=None, status=204)
    def post(self, request: Request) -> HttpResponse:
        """For administrators: gives an account a role. The last administrator cannot step down."""
        by, new = administrator(request), body(request, NewRole)
        audit.once(audit.act_of(by, new.id), partial(_set_role, name=new.name, role=new.role))
        return no_content()


@transaction.atomic
def _set_role(act: Act, *, name: str, role: RoleName) -> None:
    player = _account_called(name)
    roles.check_change(player, role)
    if role != player.role:
        change = Change("role", Text(player.role), Text(role))
        with audit.recorded(act, Configured(act.reason, (change,), str(player.pk))):
            player.role = role
            player.save(update_fields=["role"])


@describe("claim_setup", takes=SetupClaim, gives=Me)
@api_view(["POST"])
def claim_setup(request: Request) -> HttpResponse:
    """Makes the caller the first administrator, given the key from the link that `serve` prints."""
    player = logged_in(request)
    if player.kind != Kind.ACCOUNT:
        detail = sentence("An administrator needs an account. Sign up first.")
        raise Problem(403, "account_needed", detail)
    act, change = (
        audit.act_of(player, None),
        Change("role", Text(player.role), Text("administrator")),
    )
    with audit.recorded(act, Configured(act.reason, (change,), str(player.pk))):
        first_administrator.claim(key=body(request, SetupClaim).key, player=player)
    return reply(about(player))


@describe("make_reset_link", takes=ResetLinkRequest, gives=Link, status=201)
@api_view(["POST"])
def reset_links(request: Request) -> HttpResponse:
    """For administrators: a link with which a player can set a new password, once."""
    by, asked = administrator(request), body(request, ResetLinkRequest)
    player = _account_called(asked.name)

    # The id includes what the link depends on, so that an old one cannot get a link unrecorded.
    state = f"{player.pk} {player.get_session_auth_hash()} {timezone.now().date()}"
    act = audit.act_of(by, asked.id and uuid5(asked.id, state))
    audit.once(act, partial(audit.record, event=Acted(act.reason, "reset_link", str(player.pk))))
    return reply(shareable(request, accounts.reset_path(player)), 201)


@describe("recover_account", takes=Recovery, gives=None, status=204)
@api_view(["POST"])
def recoveries(request: Request) -> HttpResponse:
    """For administrators: lets someone back into their account. They get a notice of it."""
    by, asked = administrator(request), body(request, Recovery)
    clear = _clear_two_factor if asked.clear == "two_factor" else _clear_child_mode
    audit.once(audit.act_of(by, asked.id), partial(clear, player=_account_called(asked.name)))
    return no_content()


def _clear_two_factor(act: Act, *, player: Player) -> None:
    with audit.recorded(act, Acted(act.reason, "clear_two_factor", str(player.pk))) as announced:
        if not Authenticator.objects.filter(user=player).delete()[0]:
            raise Problem(409, "not_on", sentence("That account has no two-factor login."))
        announced.append(NewNotice(str(player.pk), "clear_two_factor"))


def _clear_child_mode(act: Act, *, player: Player) -> None:
    if not player.is_child:
        raise Problem(409, "not_on", sentence("That account is not in child mode."))
    with audit.recorded(act, Acted(act.reason, "clear_child_mode", str(player.pk))) as announced:
        player.parent_password = ""
        player.save(update_fields=["parent_password"])
        announced.append(NewNotice(str(player.pk), "clear_child_mode"))
