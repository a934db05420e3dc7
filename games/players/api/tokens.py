"""The routes that list, make and revoke a player's API tokens."""

from datetime import datetime
from typing import Annotated
from uuid import UUID

from django.http import HttpResponse
from msgspec import Meta, Struct
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.views import APIView

from games.players import children, tokens
from games.players.callers import logged_in, named
from games.sentences import counted
from games.web.bodies import body, no_content, reply
from games.web.pagination import Page
from games.web.problems import Problem
from games.web.schema import describe

MOST_TOKENS = 20


class NewToken(children.Consent, frozen=True):
    label: Annotated[str, Meta(min_length=1, max_length=60, pattern=r"^[^\x00-\x1f]*$")]


class ListedToken(Struct, frozen=True):
    id: UUID
    label: str
    made_at: datetime


class IssuedToken(Struct, frozen=True):
    """A new token. Its secret is not stored, and is never shown again."""

    secret: str


class TokensView(APIView):
    @describe("list_tokens", gives=Page[ListedToken])
    def get(self, request: Request) -> HttpResponse:
        """My API tokens, without their secrets."""
        mine = logged_in(request).tokens.order_by("made_at")
        listed = [ListedToken(token.id, tokens.label_of(token), token.made_at) for token in mine]
        return reply(Page(listed, None))

    @describe("make_token", takes=NewToken, gives=IssuedToken, status=201)
    def post(self, request: Request) -> HttpResponse:
        """A token with which a program can act as me."""
        player, new = named(logged_in(request)), body(request, NewToken)
        children.ask_parent_if_child(request, player, new.parent_password)
        if player.tokens.count() >= MOST_TOKENS:
            detail = counted(
                "You can have {count} token. Revoke it first.",
                "You can have {count} tokens. Revoke one first.",
                count=MOST_TOKENS,
            )
            raise Problem(409, "too_many_tokens", detail)
        return reply(IssuedToken(tokens.issue(player, new.label)), 201)


@describe("revoke_token", gives=None, status=204)
@api_view(["DELETE"])
def revoke(request: Request, id: UUID) -> HttpResponse:
    """Revokes one of my tokens. It stops working at once, on open sockets too."""
    logged_in(request).tokens.filter(pk=id).delete()
    return no_content()
