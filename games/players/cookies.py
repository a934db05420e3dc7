from typing import Any

from drf_spectacular.authentication import SessionScheme
from rest_framework.authentication import SessionAuthentication


class CookieAuthentication(SessionAuthentication):
    def enforce_csrf(self, request: Any) -> None:
        """On Django's own request. DRF's would use up the body, looking for a form in it."""
        super().enforce_csrf(request._request)


class CookieScheme(SessionScheme):  # type: ignore[no-untyped-call]
    target_class = "games.players.cookies.CookieAuthentication"
