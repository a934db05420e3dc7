"""Lists what the moderators have told a player or the whole site."""

from datetime import datetime
from typing import Literal, cast
from uuid import UUID

from django.db.models import Q
from django.utils import timezone
from msgspec import Struct

from games.moderation.models import Notice
from games.moderation.projection import texts_at
from games.players.models import Player

NoticeKind = Literal[
    "warn",
    "mute",
    "ban",
    "lift",
    "reset_name",
    "remove",
    "stop",
    "announce",
    "report_upheld",
    "report_dismissed",
    "appeal_refused",
]


class PlayerNotice(Struct, frozen=True):
    """A notice from the moderators. A mute or ban with no `until` is permanent.

    `appeal` is the sanction's id for as long as it can be appealed.
    """

    id: int
    kind: NoticeKind
    at: datetime
    reason: str | None
    until: datetime | None
    read: bool
    appeal: UUID | None
    appealed: bool


def notices_for(player: Player | None, most: int | None = 50) -> list[PlayerNotice]:
    """Lists notices, newest first. Moderators wrote them, so a child is shown them too."""
    wanted = Q(player=None, until__gt=timezone.now()) | (Q(player=player) if player else Q())
    found = list(Notice.objects.filter(wanted).select_related("sanction").order_by("-id")[:most])
    reasons = texts_at(notice.position for notice in found)
    return [
        PlayerNotice(
            id=notice.id,
            kind=cast("NoticeKind", notice.kind),
            at=notice.at,
            reason=reasons.get(notice.position),
            until=notice.until,
            read=notice.read,
            appeal=s.pk if (s := notice.sanction) and not (s.appealed or s.lifted) else None,
            appealed=bool(notice.sanction and notice.sanction.appealed),
        )
        for notice in found
    ]
