"""The mail that django-allauth sends about an account."""

from typing import Any

from django.conf import settings

from games.players.adapters import AccountAdapter


class MailingAdapter(AccountAdapter):
    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        if settings.HAS_MAIL:
            super().send_mail(template_prefix, email, context)
