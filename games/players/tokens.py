import hashlib
import secrets
from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from games.players.models import Player, Token
from games.web.problems import Problem


def digest(secret: str) -> str:
    """A fast hash will do, since these secrets are random and long."""
    return hashlib.sha256(secret.encode()).hexdigest()


def issue(player: Player, label: str = "Made by the token command") -> str:
    secret = f"crumb_{secrets.token_urlsafe(32)}"
    Token.objects.create(digest=digest(secret), player=player, label=label)
    return secret


def bearer(authorization: str) -> Player | None:
    """Who an Authorization header speaks for. Other schemes are some proxy's business."""
    scheme, _, secret = authorization.partition(" ")
    if scheme.lower() != "bearer":
        return None
    if player := Player.objects.filter(tokens__digest=digest(secret.strip())).first():
        return player
    raise Problem(401, "bad_token", "This API token is not valid.")


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Player, None] | None:
        player = bearer(request.headers.get("Authorization", ""))
        return (player, None) if player else None


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
