"""Checks the names that players ask for, and makes the links that reset their passwords."""

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.conf import settings
from django.db.models import Q

from games.players import ban_marks, names, word_filter
from games.players.models import Kind, Player, Role, SiteSettings
from games.sentences import sentence
from games.web.problems import Invalid


def free_name(raw: str, *, wanted_by: Player | None = None, staff: bool = False) -> str:
    """Gives the name as it will be stored, if it is allowed and cannot pass for an account's.

    Guests hold no name against anyone. A player's present name stays allowed if the rules change.
    """
    name = names.tidy(raw)
    held_as = wanted_by.kind if wanted_by and wanted_by.name == name else None
    if held_as == Kind.ACCOUNT:
        return name
    if held_as != Kind.GUEST:
        names.check_length(name)
    if _passes_for_an_account(name, wanted_by):
        raise names.taken()
    if held_as != Kind.GUEST:
        _check_allowed(name, staff)
    if ban_marks.in_force(ban_marks.of("name", names.likeness(name))):
        raise names.taken()
    return name


def _check_allowed(name: str, staff: bool) -> None:
    names.validate(name)
    if not staff and names.sounds_like_staff(name):
        raise Invalid(sentence("That name could be taken for the site's staff."), "name_reserved")
    if word := word_filter.in_name(name, SiteSettings.current().words):
        raise Invalid(word_filter.refusal_of_a_name(word), "bad_language")


def _passes_for_an_account(name: str, wanted_by: Player | None) -> bool:
    if not names.is_storable(name):
        return False
    # A likeness depends on case, since it takes a capital I for an l.
    outlines = set(map(names.likeness, (name, name.lower(), name.title(), name.upper())))
    near = Player.objects.filter(
        Q(name_key=names.key(name)) | Q(name_likeness__in=outlines), kind=Kind.ACCOUNT
    ).exclude(pk__in=[wanted_by.pk] if wanted_by else [])
    return any(names.looks(name) & names.looks(account.name) for account in near.only("name"))


def set_name(player: Player, raw: str) -> None:
    """Gives the player a new name, unsaved. It cannot look like one of theirs that was reset."""
    name = free_name(raw, wanted_by=player, staff=player.role != Role.PLAYER)
    reset = {*player.reset_names, *([_mark(player.name)] if player.name_hidden else [])}
    if _mark(name) in reset:
        raise Invalid(sentence("A moderator reset that name. Choose another."), "name_reset")
    player.name, player.name_hidden, player.reset_names = name, False, sorted(reset)


def _mark(name: str) -> str:
    # The name is folded first, as its likeness takes a capital I for an l, but not a small one.
    return ban_marks.of("reset name", names.likeness(names.key(name)).replace("i", "l"))


def reset_path(player: Player) -> str:
    """The path of a link that sets a new password once, within PASSWORD_RESET_TIMEOUT."""
    key = f"{user_pk_to_url_str(player)}-{default_token_generator.make_token(player)}"
    return settings.HEADLESS_FRONTEND_URLS["account_reset_password_from_key"].format(key=key)
