"""The routes that ask for a friendship, agree to one and end one."""

from uuid import UUID

from allauth.core import ratelimit
from django.db import transaction
from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.views import APIView

from games.notifications.inbox import notify
from games.players import children, friendships
from games.players.callers import logged_in, with_account
from games.players.models import Friendship, Kind, Player, in_future
from games.rules.refusal import Refusal
from games.sentences import counted, sentence
from games.web.bodies import no_content
from games.web.problems import Problem
from games.web.schema import describe

MOST_FRIENDS = 500


class FriendView(APIView):
    @describe("befriend", takes=children.Consent, gives=None, status=204)
    def put(self, request: Request, player: UUID) -> HttpResponse:
        """Asks a player to be my friend, or agrees if they have asked. Both need an account."""
        me = with_account(logged_in(request))
        other = Player.objects.exclude(pk=me.pk).filter(pk=player).first()
        if other is None or other.kind not in (Kind.ACCOUNT, Kind.GUEST):
            raise Problem(404, "not_found", sentence("There is no such other player."))
        if other.kind == Kind.GUEST:
            detail = sentence("That player is a guest. Friends need an account each.")
            raise Problem(409, "not_an_account", detail)
        if not _has_asked(me, other):
            children.ask_parent_in_body(request, me)
            if not _has_asked(other, me):
                _check_request(request, me, other)
            _add(me, other)
        return no_content()

    @describe("unfriend", gives=None, status=204)
    def delete(self, request: Request, player: UUID) -> HttpResponse:
        """Ends a friendship, takes my request back or turns theirs down. They are not told."""
        friendships.end(with_account(logged_in(request)).pk, player)
        return no_content()


def _has_asked(player: Player, other: Player) -> bool:
    return Friendship.objects.filter(player=player, friend=other).exists()


def _check_request(request: Request, me: Player, other: Player) -> None:
    if in_future(me.muted_until):
        raise Problem(403, "muted", sentence("You cannot ask for new friends while you are muted."))
    for action, key in (("friend_again", f"{me.pk} {other.pk}"), ("friend_request", str(me.pk))):
        if not ratelimit.consume(request._request, action=action, key=key):
            detail = sentence("That is too many friend requests for now. Try again later.")
            raise Problem(429, "too_fast", detail, retry_after=3600)


@transaction.atomic
def _add(me: Player, other: Player) -> None:
    friendships.lock(me.pk, other.pk)
    if friendships.either_blocks(me.pk, other.pk):
        raise Refusal("unwelcome", sentence("You cannot be friends with this player."))
    if Friendship.objects.filter(player=me).count() >= MOST_FRIENDS:
        detail = counted(
            "You can have {count} friend at most, counting those whom you have asked.",
            "You can have {count} friends at most, counting those whom you have asked.",
            count=MOST_FRIENDS,
        )
        raise Problem(409, "too_many_friends", detail)
    if not Friendship.objects.get_or_create(player=me, friend=other)[1]:
        return
    other.notifications.filter(sender=me, kind__in=("friend_request", "friend_added")).delete()
    if _has_asked(other, me):
        notify(other.pk, "friend_added", sender=me.pk)
    elif not other.is_child:  # No stranger can get a child's attention.
        notify(other.pk, "friend_request", sender=me.pk)
