"""Adapts django-allauth to our players, who sign up with a password or through another site."""

import hashlib
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.headless.internal.restkit.response import ErrorResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.internal.flows.signup import redirect_to_signup
from django.core.exceptions import ValidationError
from django.db import connection, transaction
from django.http import HttpRequest

from games.players import ban_marks, emails, guests, names, sign_ups, spam_check
from games.players.accounts import free_name
from games.players.middleware import hidden_guest
from games.players.models import Player
from games.web.problems import Invalid

logger = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return sign_ups.is_open(request)

    def clean_username(self, username: str, shallow: bool = False) -> str:
        if ban_marks.browser_is_banned(self.request):
            raise Invalid(ban_marks.BANNED, "banned")
        return free_name(username, wanted_by=hidden_guest(self.request))

    def clean_email(self, email: str) -> str:
        emails.check_not_banned(email)
        # django-allauth cleans the address of a reset request too, which must reveal nothing.
        if self.request.resolver_match.url_name == "manage_email":
            emails.check_free(email, wanted_by=self.request.user)
        return email

    def save_user(self, request: HttpRequest, user: Player, form: Any, commit: bool = True) -> Any:
        with _shown_as_a_forms_error(request):
            spam_check.spend(request)
            super().save_user(request, user, form, commit=False)  # This hashes the password.
            with transaction.atomic():
                sign_ups.admit(request)
                emails.check_free(user.email, wanted_by=user)
                user.save()
        return user

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        """A name has no @, so either field can hold an email address."""
        given = credentials.get("username") or credentials.get("email", "")
        owner = emails.owner_of(given) if "@" in given else None
        name = owner.name if owner else given
        return super().authenticate(request, username=name, password=credentials["password"])

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """Wrong passwords count against the account, however its name or the host was spelt."""
        return names.key(credentials.get("username") or credentials.get("email", ""))

    def add_message(self, *arguments: Any, **options: Any) -> None:
        """Drops the message. The pages have their own, and these would pile up in the admin."""


class ProviderAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def populate_user(self, request: HttpRequest, sociallogin: Any, data: Any) -> Any:
        """Keeps only the provider's id for the person, and a name to suggest.

        With no email address, a provider's login cannot be matched to an account by one.
        """
        account = sociallogin.account
        # The issuer is part of the id, because a new one may give out the ids of the old one.
        issuer = sociallogin.provider.app.settings.get("server_url", "")
        account.uid = hashlib.sha256(f"{issuer} {account.uid}".encode()).hexdigest()
        account.extra_data = {}
        sociallogin.email_addresses.clear()
        sociallogin.user.name = str(data.get("username") or data.get("first_name") or "")[:150]
        return sociallogin.user

    def save_user(self, request: HttpRequest, sociallogin: Any, form: Any = None) -> Any:
        try:
            return self._save_user(request, sociallogin, form)
        except ImmediateHttpResponse:
            # django-allauth has forgotten the provider's answer, which a second try needs.
            redirect_to_signup(request, sociallogin)
            raise

    def _save_user(self, request: HttpRequest, sociallogin: Any, form: Any) -> Any:
        """A guest becomes the account, and so keeps their games."""
        if (guest := hidden_guest(request)) is None:
            return super().save_user(request, sociallogin, form)
        name, email = form.cleaned_data["username"], form.cleaned_data.get("email", "")
        with _shown_as_a_forms_error(request):
            guests.sign_up(request, guest, name=name, password=None, email=email)
        sociallogin.user = guest
        sociallogin.save(request, connect=True)
        return guest

    def on_authentication_error(
        self, request: HttpRequest, provider: Any, *, exception: Exception | None = None, **_: Any
    ) -> None:
        if exception:  # Its message may quote the provider's whole answer.
            logger.warning(
                "A login through %s failed with %s. Check its client ID and secret",
                provider.app.provider_id,
                type(exception).__name__,
            )

    def get_requests_session(self) -> Any:
        if not connection.in_atomic_block:
            connection.close()  # This returns it to the pool, for others to use while we wait.
        return super().get_requests_session()


@contextmanager
def _shown_as_a_forms_error(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise ImmediateHttpResponse(ErrorResponse(request, exception=error)) from None
