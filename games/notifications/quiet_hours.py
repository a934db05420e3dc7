"""The hours in which a player wants no push message and no mail."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo


def end_of_quiet(now: datetime, start: time, end: time, zone: str) -> datetime | None:
    """When the quiet hours end, or None if `now` is outside them. They may span midnight."""
    local = now.astimezone(ZoneInfo(zone))
    clock = local.time()
    if not (start <= clock < end if start <= end else not end <= clock < start):
        return None
    day = local.date() + timedelta(days=clock >= end)
    return datetime.combine(day, end.replace(fold=local.fold), local.tzinfo)
