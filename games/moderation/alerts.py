"""Alerts staff to a new report or appeal. An alert holds a link, and no words of a player."""

from typing import Literal
from uuid import UUID

from django.conf import settings
from django.db.models import QuerySet
from django.utils import translation

from games.jobs.queues import MAIL, WEBHOOKS
from games.jobs.tasks import task
from games.notifications import mail, origin, webhook
from games.players.languages import language_of
from games.players.models import Kind, Player, Role, SiteSettings
from games.sentences import Sentence, sentence
from games.web.language import translated

CaseKind = Literal["report", "appeal"]


def queue(kind: CaseKind, case: UUID, *, about: Player) -> None:
    """Queues the alerts in the caller's transaction, so they are sent only if that commits."""
    site = settings.SITE_URL or settings.LAN_URL or origin.current()
    if settings.REPORT_WEBHOOK:
        post_to_webhook.defer(kind=kind, case=str(case), origin=site)
    if settings.HAS_MAIL:
        for member in _staff_with_mail().exclude(pk=about.pk):
            send_mail.defer(kind=kind, case=str(case), origin=site, player=str(member.pk))


@task("alert_mail", MAIL)
def send_mail(*, kind: CaseKind, case: str, origin: str, player: str) -> None:
    if member := _staff_with_mail().filter(pk=player).first():
        with translation.override(language_of(member, settings.LANGUAGE_CODE)):
            mail.send(member.email, *_subject_and_text(kind, _url(origin, case)))


@task("alert_webhook", WEBHOOKS)
def post_to_webhook(*, kind: CaseKind, case: str, origin: str) -> None:
    if settings.REPORT_WEBHOOK:
        url = _url(origin, case)
        text = translated(_subject_and_text(kind, url)[1])
        # Slack and Mattermost read "text", and Discord reads "content".
        content = {"kind": kind, "url": url, "text": text, "content": text}
        webhook.post(settings.REPORT_WEBHOOK, content)


def _staff_with_mail() -> QuerySet[Player]:
    return Player.objects.exclude(role=Role.PLAYER).exclude(kind=Kind.ERASED).exclude(email="")


def _url(origin: str, case: str) -> str:
    return f"{settings.SITE_URL or origin}/moderation/reports/{case}"


def _subject_and_text(kind: CaseKind, url: str) -> tuple[Sentence, Sentence]:
    site = SiteSettings.current().name
    if kind == "appeal":
        return (
            sentence("{site}: a new appeal", site=site),
            sentence("A new appeal is waiting on {site}: {url}", site=site, url=url),
        )
    return (
        # Translators: A report is one player's complaint about another.
        sentence("{site}: a new report", site=site),
        sentence("A new report is waiting on {site}: {url}", site=site, url=url),
    )
