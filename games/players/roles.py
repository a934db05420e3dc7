"""Who is staff, who may become so, and that the site always keeps an administrator."""

from django.db.models import QuerySet
from django.utils import timezone

from games.players.models import Kind, Player, Role, in_future
from games.sentences import sentence
from games.web.problems import Invalid


def staff() -> QuerySet[Player]:
    """The moderators and administrators who can act now."""
    return Player.objects.exclude(role=Role.PLAYER).exclude(banned_until__gt=timezone.now())


def check_change(player: Player, role: str) -> None:
    """Call this in the transaction that stores the role."""
    if role != Role.PLAYER and (player.kind != Kind.ACCOUNT or player.is_child):
        raise Invalid(sentence("Only an adult's account can have a role."), "account_needed")
    if role == Role.ADMINISTRATOR and in_future(player.banned_until):
        raise Invalid(sentence("Lift this player's ban first."), "banned")
    if role != Role.ADMINISTRATOR and player.role == Role.ADMINISTRATOR:
        # The lock keeps two administrators from stepping down at the same moment.
        administrators = staff().filter(role=Role.ADMINISTRATOR).order_by("pk")
        if list(administrators.select_for_update(no_key=True)) == [player]:
            detail = sentence("The site needs an administrator. Give someone else that role first.")
            raise Invalid(detail, "last_administrator")
