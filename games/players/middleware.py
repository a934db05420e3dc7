"""Adjusts requests before django-allauth reads them."""

import json
import re
from contextlib import suppress

from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin

from games.players.models import Kind

_HALF_A_PAIR = re.compile("[\ud800-\udfff]")
_WAYS_IN = ("/auth/login", "/auth/password/", "/auth/2fa/")


class GuestsMayLogIn(MiddlewareMixin):
    """Hides a guest's session from django-allauth, which would refuse to log them in again.

    The guest stays logged in as a guest unless the new login succeeds.
    """

    def process_request(self, request: HttpRequest) -> None:
        if request.path.removeprefix("/auth/browser/v1").startswith(_WAYS_IN) and (
            getattr(request.user, "kind", Kind.ACCOUNT) != Kind.ACCOUNT
        ):
            request.user = AnonymousUser()


class WholeCharacters(MiddlewareMixin):
    """Replaces half of a surrogate pair with U+FFFD, as a form would.

    django-allauth's JSON parser lets one through, and it can be neither hashed nor stored.
    """

    def process_request(self, request: HttpRequest) -> None:
        if request.path.startswith("/auth/"):
            with suppress(ValueError, RecursionError):
                text = json.dumps(json.loads(request.body), ensure_ascii=False)
                request._body = _HALF_A_PAIR.sub("\ufffd", text).encode()
