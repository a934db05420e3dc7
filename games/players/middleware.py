"""Adjusts requests before django-allauth reads them."""

import json
import re
from contextlib import suppress
from typing import cast

from allauth.account.forms import UserTokenForm
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from msgspec import Struct

from games.players import children, languages
from games.players.models import Kind, Player
from games.web.bodies import parse
from games.web.problems import Problem

_HALF_A_PAIR = re.compile("[\ud800-\udfff]")
_ALLAUTH = "/auth/browser/v1"
_WAYS_IN = ("/auth/login", "/auth/password/", "/auth/2fa/", "/auth/provider")


class AccountsChooseLanguage(MiddlewareMixin):
    """Answers django-allauth's routes and the admin in the language that the caller has chosen.

    The API does so as it authenticates. Other routes must work without the database.
    """

    def process_request(self, request: HttpRequest) -> None:
        if request.path.startswith(("/auth/", "/admin/")):
            languages.activate_for(request.user)


class GuestsMayLogIn(MiddlewareMixin):
    """Hides a guest's session from django-allauth, which would refuse to log them in again.

    The guest stays logged in as a guest unless the new login succeeds.
    """

    def process_request(self, request: HttpRequest) -> None:
        if request.path.removeprefix(_ALLAUTH).startswith(_WAYS_IN) and (
            getattr(request.user, "kind", Kind.ACCOUNT) != Kind.ACCOUNT
        ):
            request.META["crumbtable.guest"], request.user = request.user.pk, AnonymousUser()


def hidden_guest(request: HttpRequest) -> Player | None:
    """The guest whom `GuestsMayLogIn` has hidden from this request."""
    id = request.META.get("crumbtable.guest")
    return Player.objects.get(pk=id) if id else None


class WholeCharacters(MiddlewareMixin):
    """Replaces half of a surrogate pair with U+FFFD, as a form would.

    django-allauth's JSON parser lets one through, and it can be neither hashed nor stored.
    """

    def process_request(self, request: HttpRequest) -> None:
        if request.path.startswith("/auth/"):
            with suppress(ValueError, RecursionError):
                text = json.dumps(json.loads(request.body), ensure_ascii=False)
                request._body = _HALF_A_PAIR.sub("\ufffd", text).encode()


class _Consent(Struct, frozen=True):
    parent_password: str | None = None


class ParentsGuardAccounts(MiddlewareMixin):
    """Asks for `parent_password` before django-allauth changes anything of a child's account."""

    def process_view(self, request: HttpRequest, *_: object) -> HttpResponse | None:
        if request.method in ("GET", "HEAD", "OPTIONS") or not request.path.startswith(_ALLAUTH):
            return None
        try:
            if (player := _whose_account(request)) and player.is_child:
                consent = parse(request.body or b"{}", _Consent)
                children.ask_parent(request, player, consent.parent_password)
        except Problem as problem:
            return problem.response()
        return None


def _whose_account(request: HttpRequest) -> Player | None:
    path = request.path.removeprefix(_ALLAUTH)
    if path.startswith("/account/") and isinstance(request.user, Player):
        return request.user
    if path == "/auth/password/reset":
        return _to_be_reset(request)
    return None


def _to_be_reset(request: HttpRequest) -> Player | None:
    """Reads the key as django-allauth does, which itself refuses any that does not work."""
    with suppress(ValueError, RecursionError, TypeError, KeyError):
        id, _, token = str(json.loads(request.body)["key"]).strip().partition("-")
        form = UserTokenForm({"uidb36": id, "key": token})
        return cast("Player", form.reset_user) if form.is_valid() else None
    return None
