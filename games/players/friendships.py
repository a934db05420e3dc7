"""Who is whose friend. A friendship needs both sides, and a block by either side ends it."""

from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from games.players.models import Block, Friendship, Player

_RETURNED = Exists(Friendship.objects.filter(player=OuterRef("friend"), friend=OuterRef("player")))


def of(player: UUID) -> QuerySet[Friendship]:
    return Friendship.objects.filter(_RETURNED, player=player)


def requests() -> QuerySet[Friendship]:
    return Friendship.objects.filter(~_RETURNED)


def are_friends(one: UUID, other: UUID) -> bool:
    return of(one).filter(friend=other).exists()


def either_blocks(one: UUID, other: UUID) -> bool:
    between = Q(player=one, blocked=other) | Q(player=other, blocked=one)
    return Block.objects.filter(between).exists()


def lock(one: UUID, other: UUID) -> None:
    """Holds both players until the commit, so that a request cannot slip past a block."""
    list(Player.objects.select_for_update(no_key=True).filter(pk__in=(one, other)).order_by("pk"))


def end(one: UUID, other: UUID) -> None:
    Friendship.objects.filter(player__in=(one, other), friend__in=(one, other)).delete()


@transaction.atomic
def block(player: UUID, other: UUID) -> None:
    lock(player, other)
    end(player, other)
    Block.objects.get_or_create(player_id=player, blocked_id=other)
