"""Alerts staff to a new report or appeal. An alert holds a link, and nothing that anyone typed."""

import json
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Literal
from urllib.request import Request, urlopen
from uuid import UUID

from django.conf import settings
from django.core.mail import send_mass_mail
from django.db import transaction
from django.utils import translation

from games.players.models import Player, Role
from games.sentences import Sentence, sentence
from games.web.language import translated

logger = logging.getLogger(__name__)

CaseKind = Literal["report", "appeal"]

_sender = ThreadPoolExecutor(1, "alerts")


def after_commit(kind: CaseKind, case: UUID, *, about: Player) -> None:
    url = f"{settings.SITE_URL or settings.LAN_URL}/moderation/reports/{case}"
    # The active language is that of whoever filed the case, which staff may not read.
    with translation.override(settings.LANGUAGE_CODE):
        subject, text = map(translated, _subject_and_text(kind, url))
    if settings.REPORT_WEBHOOK:
        # Slack and Mattermost read "text", and Discord reads "content".
        _later(partial(_post, {"kind": kind, "url": url, "text": text, "content": text}))
    if settings.HAS_MAIL:
        staff = Player.objects.exclude(role=Role.PLAYER).exclude(pk=about.pk).exclude(email="")
        mails = [(subject, text, None, [each.email]) for each in staff]
        _later(partial(send_mass_mail, mails))


def _subject_and_text(kind: CaseKind, url: str) -> tuple[Sentence, Sentence]:
    if kind == "appeal":
        return (
            sentence("Crumbtable: a new appeal"),
            sentence("A new appeal is waiting on Crumbtable: {url}", url=url),
        )
    return (
        # Translators: A report is one player's complaint about another.
        sentence("Crumbtable: a new report"),
        sentence("A new report is waiting on Crumbtable: {url}", url=url),
    )


def _later(send: Callable[[], object]) -> None:
    def attempt() -> None:
        try:
            send()
        # Only the error's type is logged. Its message may hold the webhook's address, which is a
        # secret.
        except Exception as error:
            logger.warning("An alert to staff was not sent: %s", type(error).__name__)

    transaction.on_commit(partial(_sender.submit, attempt))


def _post(content: dict[str, str]) -> None:
    headers = {"Content-Type": "application/json", "User-Agent": "Crumbtable"}
    request = Request(settings.REPORT_WEBHOOK, json.dumps(content).encode(), headers)
    urlopen(request, timeout=10).close()
