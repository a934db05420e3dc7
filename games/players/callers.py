"""Finds out who is calling a route, and refuses those who may not."""

from datetime import timedelta

from django.utils import timezone
from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from games.players.models import Kind, Player, Role, SiteSettings, in_future
from games.sentences import sentence
from games.web.problems import Problem, not_logged_in

SEEN_TO_WITHIN = timedelta(hours=1)


def caller(request: Request) -> Player | None:
    if not isinstance(request.user, Player):
        return None
    if seen_long_ago(request.user):
        Player.objects.filter(pk=request.user.pk).update(seen_at=timezone.now())
    return request.user


def seen_long_ago(player: Player) -> bool:
    return timezone.now() - player.seen_at > SEEN_TO_WITHIN


def logged_in(request: Request) -> Player:
    if player := caller(request):
        return player
    raise not_logged_in()


def named(player: Player) -> Player:
    """Refuses a screen, which has no name yet and may only watch."""
    if player.kind == Kind.SCREEN:
        raise name_needed()
    return player


def name_needed() -> Problem:
    return Problem(403, "name_needed", sentence("Choose a name first."))


def not_banned(player: Player) -> Player:
    if in_future(player.banned_until):
        raise Problem(
            403, "banned", sentence("You are banned from this site. Your notices say why.")
        )
    return player


class NotBanned(BasePermission):
    """Refuses banned players. Every route has this permission, unless it says otherwise."""

    def has_permission(self, request: Request, view: object) -> bool:
        if isinstance(request.user, Player):
            not_banned(request.user)
        return True


def member(player: Player | None, site: SiteSettings) -> None:
    """On a members-only site, refuses anyone who has no account."""
    if not site.is_open_to(player):
        detail = sentence("This site is for its members. Log in, or ask for an invitation.")
        raise Problem(403 if player else 401, "members_only", detail)


class MembersOnly(BasePermission):
    """Refuses outsiders. Every route has this permission, unless it says otherwise."""

    def has_permission(self, request: Request, view: object) -> bool:
        player = request.user if isinstance(request.user, Player) else None
        if player is None or player.kind != Kind.ACCOUNT:
            member(player, SiteSettings.current())
        return True


def with_account(player: Player) -> Player:
    if player.kind != Kind.ACCOUNT:
        raise Problem(403, "account_needed", sentence("That needs an account. Sign up first."))
    return player


def moderator(request: Request) -> Player:
    player = logged_in(request)
    if player.role == Role.PLAYER:
        raise Problem(403, "forbidden", sentence("Only a moderator can do that."))
    return player


def administrator(request: Request) -> Player:
    player = logged_in(request)
    if player.role != Role.ADMINISTRATOR:
        raise Problem(403, "forbidden", sentence("Only an administrator can do that."))
    return player
