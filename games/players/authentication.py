"""Authenticates API requests by a token or a session cookie, and describes both to OpenAPI."""

from typing import Any

from drf_spectacular.authentication import SessionScheme
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication, SessionAuthentication
from rest_framework.request import Request

from games.players import languages
from games.players.models import Player
from games.players.tokens import bearer


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Player, None] | None:
        player = bearer(request.headers.get("Authorization", ""))
        languages.activate_for(player)
        return (player, None) if player else None


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class CookieAuthentication(SessionAuthentication):
    def authenticate(self, request: Request) -> Any:
        languages.activate_for(request._request.user)
        return super().authenticate(request)

    def enforce_csrf(self, request: Any) -> None:
        """Checks Django's own request, because DRF's would use up the body looking for a form."""
        super().enforce_csrf(request._request)


class CookieScheme(SessionScheme):  # type: ignore[no-untyped-call]
    target_class = "games.players.authentication.CookieAuthentication"
