"""An account's email address, which no other account may have."""

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import connection, transaction
from django.http import HttpRequest

from games.players import ban_marks
from games.players.models import Kind, Player
from games.sentences import sentence
from games.web.problems import Invalid

LONGEST = 254


def tidy(raw: str) -> str:
    """Gives the address as it will be stored, if it is one."""
    email = raw.strip().lower()
    try:
        validate_email(email if len(email) <= LONGEST and email.isprintable() else "")
    except ValidationError:
        raise Invalid(sentence("That is not an email address."), "invalid") from None
    check_not_banned(email)
    return email


def check_not_banned(email: str) -> None:
    if ban_marks.in_force(ban_marks.of("email", email.lower())):
        raise Invalid(sentence("That email address belonged to a banned account."), "banned")


def check_free(email: str, *, wanted_by: Player) -> None:
    """Inside a transaction, this also keeps others from taking the address until the commit."""
    if not email:
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(hashtext(%s))", [f"email {email}"])
    confirming = EmailAddress.objects.filter(email=email).exclude(user=wanted_by.pk)
    if confirming.exists() or Player.objects.filter(email=email).exclude(pk=wanted_by.pk).exists():
        raise Invalid(sentence("Another account has that email address."), "email_taken")


def owner_of(raw: str) -> Player | None:
    """An earlier release let accounts share an address. The one that confirmed it comes first."""
    email = raw.strip().lower()
    if not email.isprintable():
        return None
    owners = Player.objects.filter(kind=Kind.ACCOUNT, email=email).order_by("joined_at")
    confirmed = EmailAddress.objects.filter(email=email, verified=True).values("user")
    return owners.filter(pk__in=confirmed).first() or owners.first()


def is_confirmed(player: Player) -> bool:
    confirmed = EmailAddress.objects.filter(user=player, email=player.email, verified=True)
    return bool(confirmed.exists())


def awaited(player: Player) -> str | None:
    """The address that will replace the player's once its link has been opened."""
    others = EmailAddress.objects.filter(user=player).exclude(email=player.email)
    return next((str(address.email) for address in others.order_by("-pk")), None)


def stop_awaiting(player: Player) -> None:
    EmailAddress.objects.filter(user=player).exclude(email=player.email).delete()


@transaction.atomic
def change(request: HttpRequest, player: Player, email: str) -> None:
    """On a site with mail, an old address stays until the new one has been confirmed. Asking for
    the same address again sends its link again.
    """
    player.refresh_from_db(from_queryset=Player.objects.select_for_update(no_key=True))
    if email != player.email:
        check_free(email, wanted_by=player)
    kept = player.email if settings.HAS_MAIL else ""
    EmailAddress.objects.filter(user=player).exclude(email__in=(kept, email)).delete()
    address = EmailAddress.objects.get_or_create(user=player, email=email)[0]
    if not address.verified:
        address.send_confirmation(request)
    if not kept:
        address.set_as_primary()
        player.refresh_from_db()


@transaction.atomic
def remove(player: Player) -> None:
    EmailAddress.objects.filter(user=player).delete()
    player.email = ""
    player.save(update_fields=["email"])
