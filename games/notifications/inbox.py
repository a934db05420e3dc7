"""Puts a notification in a player's inbox, and queues the jobs that send it on."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.notifications import delivery
from games.notifications.kinds import Kind
from games.notifications.models import Notification, Restore
from games.players.models import Player

KEPT_FOR = timedelta(days=30)


@transaction.atomic
def notify(
    player: UUID | str,
    kind: Kind,
    *,
    table: UUID | None = None,
    gathering: UUID | None = None,
    sender: UUID | None = None,
    occasion: str = "",
    happened_at: datetime | None = None,
) -> None:
    """Does nothing if the player has been told of this occasion, or is looking at its table."""
    found = Player.objects.filter(pk=player).first()
    if found is None or not found.is_active:
        return
    about = {"table": table, "gathering": gathering, "sender_id": sender, "occasion": occasion}
    notification = Notification(player=found, kind=kind, **about)
    if delivery.is_looking(notification) or found.notifications.filter(kind=kind, **about).exists():
        return
    notification.save()
    if not (happened_at and Restore.since(happened_at)):
        delivery.queue(notification)


def forget_old() -> None:
    Notification.objects.filter(at__lt=timezone.now() - KEPT_FOR).delete()
