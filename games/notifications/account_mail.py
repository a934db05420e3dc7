"""The mail that django-allauth sends about an account. Its keys are made only as it is sent."""

import logging
from typing import Any
from urllib.parse import quote

from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from django.conf import settings
from django.http import HttpRequest
from django.utils import translation

from games.jobs.queues import MAIL
from games.jobs.tasks import task
from games.notifications import mail, origin
from games.players.accounts import reset_path
from games.players.adapters import AccountAdapter
from games.players.languages import language_of
from games.players.models import Player, SiteSettings
from games.sentences import sentence

logger = logging.getLogger(__name__)


class MailingAdapter(AccountAdapter):
    def send_confirmation_mail(
        self, request: HttpRequest, emailconfirmation: EmailConfirmationHMAC, signup: bool
    ) -> None:
        _queue("confirmation", emailconfirmation.email_address)

    def send_password_reset_mail(self, user: Player, email: str, context: dict[str, Any]) -> None:
        # allauth has just made a row for any address that was only in `Player.email`.
        if address := EmailAddress.objects.filter(user=user, email__iexact=email).first():
            _queue("reset", address)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """The settings turn all of allauth's other mail off. A request must never send it."""
        logger.error("No job sends the mail %s", template_prefix)


def _queue(kind: str, address: EmailAddress) -> None:
    if settings.HAS_MAIL:
        send.defer(
            kind=kind,
            address_id=address.pk,
            language=translation.get_language() or settings.LANGUAGE_CODE,
            origin=origin.current(),
        )


@task("account_mail", MAIL)
def send(*, kind: str, address_id: int, language: str, origin: str) -> None:
    address = EmailAddress.objects.select_related("user").filter(pk=address_id).first()
    if address is None or not address.user.is_active:
        return
    write = {"confirmation": _send_confirmation, "reset": _send_reset}[kind]
    with translation.override(language_of(address.user, language)):
        write(address, SiteSettings.current().name, settings.SITE_URL or origin)


def _send_confirmation(address: EmailAddress, site: str, origin: str) -> None:
    """Anyone can have this sent to a stranger, so it holds nothing that a player typed."""
    if address.verified:
        return
    key = quote(EmailConfirmationHMAC(address).key)
    url = origin + settings.HEADLESS_FRONTEND_URLS["account_confirm_email"].format(key=key)
    mail.send(
        address.email,
        sentence("{site}: confirm your email address", site=site),
        sentence(
            "To use this address for your account on {site}, open this link: {url}",
            site=site,
            url=url,
        ),
        sentence("If you did not ask for this, you can ignore this mail."),
    )


def _send_reset(address: EmailAddress, site: str, origin: str) -> None:
    mail.send(
        address.email,
        sentence("{site}: reset your password", site=site),
        sentence(
            "To choose a new password for your account on {site}, open this link: {url}",
            site=site,
            url=origin + reset_path(address.user),
        ),
        sentence("The name that you log in with is “{name}”.", name=address.user.name),
        sentence("If you did not ask for this, you can ignore this mail."),
    )
