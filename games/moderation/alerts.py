"""Tells staff that something is waiting. An alert holds a link, and nothing that anyone typed."""

import json
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from urllib.request import Request, urlopen
from uuid import UUID

from django.conf import settings
from django.core.mail import send_mass_mail
from django.db import transaction

from games.players.models import Player, Role

logger = logging.getLogger(__name__)

_courier = ThreadPoolExecutor(1, "alerts")


def after_commit(what: str, case: UUID, *, about: Player) -> None:
    url = f"{settings.SITE_URL or settings.LAN_URL}/moderation/reports/{case}"
    text = f"A new {what} is waiting on Crumbtable: {url}"
    if settings.REPORT_WEBHOOK:
        # Slack and Mattermost read "text", and Discord reads "content".
        _later(partial(_post, {"kind": what, "url": url, "text": text, "content": text}))
    if settings.HAS_MAIL:
        staff = Player.objects.exclude(role=Role.PLAYER).exclude(pk=about.pk).exclude(email="")
        mails = [(f"Crumbtable: a new {what}", text, None, [each.email]) for each in staff]
        _later(partial(send_mass_mail, mails))


def _later(send: Callable[[], object]) -> None:
    def attempt() -> None:
        try:
            send()
        except Exception as error:  # Its message may hold the webhook's address, which is a secret.
            logger.warning("An alert to staff was not sent: %s", type(error).__name__)

    transaction.on_commit(partial(_courier.submit, attempt))


def _post(content: dict[str, str]) -> None:
    headers = {"Content-Type": "application/json", "User-Agent": "Crumbtable"}
    request = Request(settings.REPORT_WEBHOOK, json.dumps(content).encode(), headers)
    urlopen(request, timeout=10).close()
