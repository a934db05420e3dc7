"""Which notifications are still true."""

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.notifications.models import Notification
from games.players import friendships
from games.players.models import Block, Friendship
from games.tables.models import Gathering, GatheringAdmission, Listing


def unblocked() -> QuerySet[Notification]:
    """All but those from someone whom the player has blocked, or who has blocked them."""
    player, sender = OuterRef("player"), OuterRef("sender")
    between = Q(player=player, blocked=sender) | Q(player=sender, blocked=player)
    return Notification.objects.filter(~Exists(Block.objects.filter(between)))


def still_true() -> Q:
    """A filter for notifications. It is as fresh as the lobby's projection and the reactions."""
    player, sender, gathering = OuterRef("player"), OuterRef("sender"), OuterRef("gathering")
    asked = friendships.requests().filter(player=sender, friend=player)
    added = Friendship.objects.filter(player=sender, friend=player)
    # The occasion of an invitation to a table is the status that the table had.
    as_it_was = Listing.objects.filter(table=OuterRef("table"), status=OuterRef("occasion"))
    seated = Listing.objects.filter(table=OuterRef("table"), attendance__player=player)
    admitted = GatheringAdmission.objects.filter(
        gathering=gathering, player=player, barred=False, gathering__finished=False
    )
    coming = Gathering.objects.filter(pk=gathering, starts_at__gt=timezone.now())
    return Q(over=False) & (
        Q(kind__in=("your_turn", "table_ready", "time_low", "stood_in", "game_ended"))
        | Q(Exists(asked), kind="friend_request")
        | Q(Exists(added), kind="friend_added")
        | Q(Exists(as_it_was), ~Exists(seated), kind="invited")
        | Q(Exists(as_it_was), kind="rematch")
        | Q(Exists(admitted), kind="invited")
        | Q(Exists(admitted), Exists(coming), kind="gathering_soon")
    )
