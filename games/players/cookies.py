"""Authenticates API requests by the browser's session cookie."""

from typing import Any

from drf_spectacular.authentication import SessionScheme
from rest_framework.authentication import SessionAuthentication


class CookieAuthentication(SessionAuthentication):
    def enforce_csrf(self, request: Any) -> None:
        """Checks Django's own request, because DRF's would use up the body looking for a form."""
        super().enforce_csrf(request._request)


class CookieScheme(SessionScheme):  # type: ignore[no-untyped-call]
    target_class = "games.players.cookies.CookieAuthentication"
