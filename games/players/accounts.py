"""Where django-allauth meets our players."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.conf import settings
from django.core.exceptions import ValidationError

from games.players import names
from games.players.models import Player


def free_name(raw: str) -> str:
    """The name as it will be stored, if it is allowed and nobody has it."""
    name = names.tidy(raw)
    names.validate(name)
    if Player.objects.named(name).exists():
        raise ValidationError("Someone already has that name.", "name_taken")
    return name


def names_of(players: set[str]) -> dict[str, str]:
    found = Player.objects.filter(pk__in=players).values_list("pk", "name")
    return {str(player): name for player, name in found}


def reset_path(player: Player) -> str:
    """Good for one new password, within PASSWORD_RESET_TIMEOUT."""
    key = f"{user_pk_to_url_str(player)}-{default_token_generator.make_token(player)}"
    return settings.HEADLESS_FRONTEND_URLS["account_reset_password_from_key"].format(key=key)


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def clean_username(self, username: str, shallow: bool = False) -> str:
        return free_name(username)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        if settings.HAS_MAIL:
            super().send_mail(template_prefix, email, context)
