"""Child mode, which takes a parent's password to turn off or to make an exception to."""

from allauth.core import ratelimit
from django.contrib.auth.hashers import check_password, make_password
from django.contrib.auth.password_validation import validate_password
from django.http import HttpRequest
from msgspec import Struct
from rest_framework.request import Request

from games.players import emails
from games.players.models import Kind, Player, Role
from games.sentences import sentence
from games.web.bodies import optional_body
from games.web.problems import Problem


class Consent(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A child needs `parent_password`, and anyone else can leave it out."""

    parent_password: str | None = None


def lock(player: Player, parent_password: str) -> None:
    if player.kind != Kind.ACCOUNT or player.role != Role.PLAYER:
        raise Problem(
            403, "account_needed", sentence("Child mode is for a player's account. Sign up first.")
        )
    if player.is_child:
        raise Problem(409, "child_already", sentence("This account is in child mode already."))
    validate_password(parent_password)
    if player.check_password(parent_password):
        raise Problem(
            400, "same_password", sentence("Choose a password that the child does not know.")
        )
    player.parent_password = make_password(parent_password)
    emails.stop_awaiting(player)
    player.save(update_fields=["parent_password"])


def unlock(request: HttpRequest, player: Player, parent_password: str | None) -> None:
    ask_parent(request, player, parent_password)
    player.parent_password = ""
    player.save(update_fields=["parent_password"])


def ask_parent(request: HttpRequest, child: Player, password: str | None) -> None:
    if not password:
        raise Problem(403, "parent_needed", sentence("Ask a parent to enter their password."))
    if not ratelimit.consume(request, action="parent_password", key=str(child.pk)):
        raise Problem(
            429, "too_fast", sentence("Too many tries. Wait five minutes."), retry_after=300
        )
    if not check_password(password, child.parent_password):
        raise Problem(403, "wrong_password", sentence("That is not the parent's password."))


def ask_parent_if_child(request: Request, player: Player, password: str | None) -> None:
    if player.is_child:
        ask_parent(request._request, player, password)


def ask_parent_in_body(request: Request, player: Player) -> None:
    """For a route that takes no other field. Anyone else's body is not read."""
    if player.is_child:
        ask_parent(request._request, player, optional_body(request, Consent).parent_password)
