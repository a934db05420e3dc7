"""Checks the names that players ask for, and makes the links that reset their passwords."""

from datetime import timedelta
from itertools import count

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.players import ban_marks, names, word_filter
from games.players.models import Kind, Player, Role, SiteSettings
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
    gone = Q(seen_at__lt=timezone.now() - GUEST_KEEPS_NAME) | Q(account__isnull=False)
    for guest in holders.filter(gone, kind=Kind.GUEST):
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
