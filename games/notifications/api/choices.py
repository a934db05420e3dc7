"""The routes with which a player chooses what is pushed and mailed to them, and when."""

from datetime import time
from functools import cache
from typing import Annotated
from urllib.parse import quote
from zoneinfo import available_timezones

from django.http import HttpResponse, HttpResponseRedirect
from django.utils.translation import get_language
from drf_spectacular.utils import extend_schema
from msgspec import UNSET, Meta, Struct, UnsetType
from rest_framework.request import Request
from rest_framework.views import APIView

from games.notifications import delivery, push, unsubscribing
from games.notifications.kinds import TOPICS, Topic
from games.notifications.models import Preferences
from games.players.callers import logged_in, named
from games.players.models import Player
from games.sentences import sentence
from games.web.bodies import body, malformed, no_content, reply
from games.web.links import shareable
from games.web.schema import AnyMedia, describe

ClockTime = Annotated[str, Meta(pattern="^([01][0-9]|2[0-3]):[0-5][0-9]$", max_length=5)]


class QuietHours(Struct, frozen=True, forbid_unknown_fields=True):
    """Whatever is still true at their end is sent then. They may span midnight."""

    start: ClockTime
    end: ClockTime
    time_zone: str
    """An IANA name, such as `Europe/Madrid`."""


class NotificationChoices(Struct, frozen=True):
    """The inbox gets every topic, whatever is chosen here."""

    push: list[Topic]
    mail: list[Topic]
    quiet_hours: QuietHours | None
    can_be_mailed: bool
    """The site has mail, and I have confirmed my address."""
    push_key: str
    """The `applicationServerKey` with which a browser subscribes."""


class NotificationChange(Struct, frozen=True, forbid_unknown_fields=True):
    push: list[Topic] | UnsetType = UNSET
    mail: list[Topic] | UnsetType = UNSET
    quiet_hours: QuietHours | UnsetType | None = UNSET


def choices_of(player: Player) -> NotificationChoices:
    chosen, quiet = Preferences.of(player), None
    if (start := chosen.quiet_from) and (end := chosen.quiet_until):
        quiet = QuietHours(f"{start:%H:%M}", f"{end:%H:%M}", chosen.time_zone)
    mailed = delivery.can_be_mailed(player)
    return NotificationChoices(chosen.push, chosen.mail, quiet, mailed, push.public_key())


def remember_browser(request: Request, player: Player) -> None:
    """A job has no request to take a language and the site's address from."""
    now = {"origin": shareable(request, "").url}
    if "Accept-Language" in request.headers:  # A program may send none.
        now["language"] = get_language() or ""
    if not Preferences.objects.filter(player=player, **now).exists():
        Preferences.objects.update_or_create(now, player=player)


class ChoicesView(APIView):
    @describe("notification_choices", gives=NotificationChoices)
    def get(self, request: Request) -> HttpResponse:
        """Which topics are pushed and mailed to me, and when none is."""
        return reply(choices_of(named(logged_in(request))))

    @describe("choose_notifications", takes=NotificationChange, gives=NotificationChoices)
    def patch(self, request: Request) -> HttpResponse:
        """Changes the fields that are given."""
        player, change = named(logged_in(request)), body(request, NotificationChange)
        columns = {} if change.quiet_hours is UNSET else _columns_of(change.quiet_hours)
        for channel, topics in (("push", change.push), ("mail", change.mail)):
            if topics is not UNSET:
                columns[channel] = [topic for topic in TOPICS if topic in topics]
        remember_browser(request, player)
        Preferences.objects.filter(player=player).update(**columns)
        return reply(choices_of(player))


def _columns_of(quiet: QuietHours | None) -> dict[str, object]:
    if quiet is None:
        return {"quiet_from": None, "quiet_until": None}
    if quiet.time_zone not in _time_zones():
        raise malformed(sentence("This site does not know that time zone."))
    if quiet.start == quiet.end:
        raise malformed(sentence("Quiet hours must end at another time than they start."))
    start, end = time.fromisoformat(quiet.start), time.fromisoformat(quiet.end)
    return {"quiet_from": start, "quiet_until": end, "time_zone": quiet.time_zone}


_time_zones = cache(available_timezones)


class UnsubscribeView(APIView):
    """The key is the only credential, because a mail program has no other."""

    authentication_classes = permission_classes = ()
    renderer_classes = (AnyMedia,)

    @extend_schema(exclude=True)
    def get(self, request: Request, key: str) -> HttpResponse:
        return HttpResponseRedirect(f"/unsubscribe/{quote(key)}")

    @describe("unsubscribe", gives=None, status=204)
    def post(self, request: Request, key: str) -> HttpResponse:
        """Stops all notifications by mail, given the key from one of them."""
        unsubscribing.unsubscribe(key)
        return no_content()
