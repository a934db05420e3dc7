"""Issues API tokens, and authenticates the requests that bring one."""

import hashlib
import secrets
from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from games.players.models import Player, Token
from games.sentences import sentence
from games.web.problems import Problem

COMMAND_LABEL = sentence("Made by the token command")


def digest(secret: str) -> str:
    """Hashes a secret for storage. A fast hash will do, as these secrets are random and long."""
    return hashlib.sha256(secret.encode()).hexdigest()


def issue(player: Player, label: str = COMMAND_LABEL) -> str:
    secret = f"crumb_{secrets.token_urlsafe(32)}"
    Token.objects.create(digest=digest(secret), player=player, label=label)
    return secret


def label_of(token: Token) -> str:
    """A label that the site gave can be translated. One that a player gave is left as it is."""
    return COMMAND_LABEL if token.label == COMMAND_LABEL else token.label


def bearer(authorization: str) -> Player | None:
    """The player whose token is in an Authorization header.

    A header with another scheme is ignored, because it may be meant for a proxy.
    """
    scheme, _, secret = authorization.partition(" ")
    if scheme.lower() != "bearer":
        return None
    if player := Player.objects.filter(tokens__digest=digest(secret.strip())).first():
        return player
    raise Problem(401, "bad_token", sentence("This API token is not valid."))


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Player, None] | None:
        player = bearer(request.headers.get("Authorization", ""))
        return (player, None) if player else None


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
