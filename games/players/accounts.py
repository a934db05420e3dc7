"""Checks new names and email addresses, and adapts django-allauth to our players."""

from datetime import timedelta
from itertools import count
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.headless.internal.restkit.response import ErrorResponse
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from games.players import ban_marks, names, word_filter
from games.players.models import Kind, Player, SiteSettings
from games.sentences import sentence
from games.web.problems import Invalid

# After this long away, a guest gets a number added to their name if someone else wants it.
# Otherwise common names would soon run out.
GUEST_KEEPS_NAME = timedelta(hours=12)


def free_name(raw: str, *, wanted_by: Player | None = None, staff: bool = False) -> str:
    """Gives the name as it will be stored, if it is allowed and cannot pass for anyone else's."""
    name = names.tidy(raw)
    names.validate(name)
    if not staff and names.sounds_like_staff(name):
        raise Invalid(sentence("That name could be taken for the site's staff."), "name_reserved")
    if word_filter.offends(name, SiteSettings.current().blocked_words, name=True):
        raise Invalid(sentence("That name has a word that is not allowed here."), "bad_language")
    if ban_marks.in_force(ban_marks.of("name", names.likeness(name))):
        raise names.taken()
    holders = _holders(name).exclude(pk__in=[wanted_by.pk] if wanted_by else [])
    for guest in holders.filter(kind=Kind.GUEST, seen_at__lt=timezone.now() - GUEST_KEEPS_NAME):
        _number(guest)
    if holders.exists():
        raise names.taken()
    return name


def _holders(name: str) -> QuerySet[Player]:
    return Player.objects.filter(
        Q(name_key=names.key(name)) | Q(name_likeness=names.likeness(name))
    )


def _number(guest: Player) -> None:
    stem = guest.name[: settings.NAME_LENGTH - len(" 99999")]
    numbered = (f"{stem} {number}" for number in count(2))
    guest.name = next(name for name in numbered if not _holders(name).exists())
    guest.save(update_fields=["name", "name_key", "name_likeness"])


def check_email(email: str) -> str:
    if ban_marks.in_force(ban_marks.of("email", email.lower())):
        raise Invalid(sentence("That email address belonged to a banned account."), "banned")
    return email


def reset_path(player: Player) -> str:
    """The path of a link that sets a new password once, within PASSWORD_RESET_TIMEOUT."""
    key = f"{user_pk_to_url_str(player)}-{default_token_generator.make_token(player)}"
    return settings.HEADLESS_FRONTEND_URLS["account_reset_password_from_key"].format(key=key)


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return SiteSettings.current().signups

    def clean_username(self, username: str, shallow: bool = False) -> str:
        if ban_marks.browser_is_banned(self.request):
            raise Invalid(ban_marks.BANNED, "banned")
        return free_name(username)

    def clean_email(self, email: str) -> str:
        return check_email(email)

    def save_user(self, request: HttpRequest, *arguments: Any, **options: Any) -> Any:
        try:
            return super().save_user(request, *arguments, **options)
        except ValidationError as error:
            raise ImmediateHttpResponse(ErrorResponse(request, exception=error)) from None

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """Wrong passwords count against the account, however its name or the host was spelt."""
        return names.key(credentials.get("username") or credentials.get("email", ""))

    def add_message(self, *arguments: Any, **options: Any) -> None:
        """Drops the message. The pages have their own, and these would pile up in the admin."""
