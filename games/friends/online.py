"""The routes with which a page says that its player is online, and a player hides that."""

from datetime import timedelta

from django.http import HttpResponse
from django.utils import timezone
from msgspec import Struct
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.views import APIView

from games.friends import models
from games.notifications.api import choices, inbox
from games.players.callers import logged_in, named, with_account
from games.players.models import Kind, Player
from games.web.bodies import body, reply
from games.web.schema import describe

# A page that is on screen checks in every 20 seconds.
ONLINE_FOR = timedelta(seconds=50)


class CheckIn(Struct, frozen=True):
    unread: int
    """How many of my notifications are unread."""


class OnlineStatus(Struct, frozen=True, forbid_unknown_fields=True):
    hidden: bool
    """To my friends, I always seem to be offline."""


def status_of(player: Player) -> OnlineStatus:
    return OnlineStatus(models.OnlineStatus.objects.filter(player=player, hidden=True).exists())


@describe("check_in", gives=CheckIn)
@api_view(["POST"])
def check_in(request: Request) -> HttpResponse:
    """Shows me to my friends as online for 50 seconds, and notes the language to notify me in."""
    player = named(logged_in(request))
    if player.kind == Kind.ACCOUNT:
        choices.remember_browser(request, player)
        until = timezone.now() + ONLINE_FOR
        models.OnlineStatus.objects.update_or_create({"online_until": until}, player=player)
    return reply(CheckIn(inbox.unread(player)))


class OnlineStatusView(APIView):
    @describe("online_status", gives=OnlineStatus)
    def get(self, request: Request) -> HttpResponse:
        return reply(status_of(with_account(logged_in(request))))

    @describe("set_online_status", takes=OnlineStatus, gives=OnlineStatus)
    def put(self, request: Request) -> HttpResponse:
        player, wanted = with_account(logged_in(request)), body(request, OnlineStatus)
        models.OnlineStatus.objects.update_or_create({"hidden": wanted.hidden}, player=player)
        return reply(wanted)
