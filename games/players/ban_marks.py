"""Recognises a banned player who has no account or has erased it.

A ban mark is a keyed hash of an address, a name or an email address. A cookie marks the browser.
"""

from datetime import datetime

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.players.models import Mark, Player
from games.sentences import sentence

COOKIE = "crumbtable_browser"
BANNED = sentence("This browser was used by someone who is banned from this site.")


def of(kind: str, value: str) -> str:
    """Makes a mark. It is keyed with the site's secret, so the database alone cannot reveal it."""
    return salted_hmac(f"mark {kind}", value, algorithm="sha256").hexdigest()


def of_address(request: HttpRequest) -> str:
    return of("address", request.META["REMOTE_ADDR"])


def in_force(mark: str) -> datetime | None:
    """When the longest ban with this mark ends, or None if there is no such ban."""
    marks = Mark.objects.filter(digest=mark, until__gt=timezone.now())
    return marks.order_by("-until").values_list("until", flat=True).first()


def shorten(player: Player, until: datetime | None) -> None:
    """Ends a player's marks by `until`, or now, and frees the guests whom they confined."""
    for mark in player.marks.filter(until__gt=until or timezone.now()):
        # A guest who has signed up since has no address mark, but still has the mark's end.
        confined = list(Player.objects.filter(confined_until=mark.until))
        mark.until = until or timezone.now()
        mark.save()
        for guest in confined:
            guest.confined_until = in_force(mark.digest)
            guest.save(update_fields=["confined_until"])


def note_browser(response: HttpResponse, player: Player) -> None:
    """Notes in a cookie who used this browser. Unlike the session, it outlasts logging out."""
    response.set_signed_cookie(
        COOKIE,
        str(player.pk),
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def browser_is_banned(request: HttpRequest) -> bool:
    last = request.get_signed_cookie(COOKIE, default=None)
    banned = Player.objects.filter(banned_until__gt=timezone.now())
    return last is not None and banned.filter(pk=last).exists()
