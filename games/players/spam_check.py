"""Has a newcomer's browser do a moment's computing, by ALTCHA, so that mass sign-ups cost more."""

import secrets
from datetime import timedelta
from typing import Any

import altcha
from django.core.cache import cache
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.players import sign_ups
from games.players.models import SiteSettings
from games.sentences import sentence
from games.web.problems import Invalid

HEADER = "X-Altcha"
LASTS = timedelta(minutes=10)
# A browser tries keys from the first until it finds the one that we chose from this range.
TRIES = range(200, 600)
ROUNDS_IN_A_TRY = 10_000


def challenge() -> dict[str, Any]:
    made = altcha.create_challenge(
        "PBKDF2/SHA-256",
        ROUNDS_IN_A_TRY,
        counter=secrets.choice(TRIES),
        expires_at=timezone.now() + LASTS,
        hmac_secret=_secret(),
    )
    return made.to_dict()


def spend(request: HttpRequest) -> None:
    """Refuses a newcomer who has no unused solution. Someone who was invited needs none."""
    if not SiteSettings.current().spam_check or sign_ups.is_invited(request):
        return
    payload = request.headers.get(HEADER, "")
    if altcha.verify_solution(payload, _secret()).verified:
        signature = altcha.Payload.from_base64(payload).challenge.signature
        if cache.add(f"altcha:{signature}", True, LASTS.total_seconds()):
            return
    detail = sentence("The check against spam did not pass. Reload the page and try again.")
    raise Invalid(detail, "spam_check")


def _secret() -> str:
    return salted_hmac("spam check", "", algorithm="sha256").hexdigest()
