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
    """django-allauth turns away whoever is logged in. A guest stays one until the login works."""

    def process_request(self, request: HttpRequest) -> None:
        if request.path.removeprefix("/auth/browser/v1").startswith(_WAYS_IN) and (
            getattr(request.user, "kind", Kind.ACCOUNT) != Kind.ACCOUNT
        ):
            request.user = AnonymousUser()


class WholeCharacters(MiddlewareMixin):
    """django-allauth reads JSON with a parser that lets half a surrogate pair through, which can
    be neither hashed nor stored. Each becomes U+FFFD, as it would in a form."""

    def process_request(self, request: HttpRequest) -> None:
        if request.path.startswith("/auth/"):
            with suppress(ValueError, RecursionError):
                text = json.dumps(json.loads(request.body), ensure_ascii=False)
                request._body = _HALF_A_PAIR.sub("\ufffd", text).encode()
