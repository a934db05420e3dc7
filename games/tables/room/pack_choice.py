"""Copies the pack that a host chose for a table. A large pack makes this slow work."""

from datetime import timedelta
from functools import partial
from uuid import UUID

from django.conf import settings
from django.utils import timezone
from msgspec import ValidationError, convert

from events import shared_texts
from games.packs.snapshots import for_host
from games.players.models import Player
from games.rules.contract import Pack
from games.rules.table.state import Table
from games.scheduling import slow_work
from games.scheduling.fair_queue import Caller, FairQueue
from games.sentences import sentence
from games.tables.access import restrictions
from games.tables.room import pack_filter
from games.web.problems import Problem

_choices = FairQueue(at_once=1, for_each=1, patience=15)


def for_new_table(
    option: object, host: str, *, public: bool, filtered: bool = False
) -> Pack | None:
    """For a thread. `option` is what the host sent as the pack."""
    wanted = _id_in(option)
    pack = slow_work.call(_copy, wanted, host, public) if wanted else None
    if pack and filtered and not public:
        slow_work.call(pack_filter.check, pack, host)
    return pack


async def for_open_table(option: object, table: Table) -> Pack | None:
    """A table keeps the pack that it has, even when its new host is not the pack's owner."""
    wanted = _id_in(option)
    if wanted is None:
        return None
    if table.pack and table.pack.id == str(wanted):
        return table.pack
    return await _choices.submit(
        Caller(table.host), lambda: slow_work.start(_copy, wanted, table.host, not table.private)
    )


async def check_words(table: Table) -> None:
    """Refuses a private table's pack if its host has turned the word filter on, and it fails."""
    if (pack := table.pack) and table.private and table.filtered:
        check = partial(slow_work.start, pack_filter.check, pack, table.host)
        await _choices.submit(Caller(table.host), check)


def _id_in(option: object) -> UUID | None:
    try:
        wanted: UUID | None = convert(option, UUID | None)
    except ValidationError:
        raise Problem(400, "malformed", sentence("“pack” must be a pack's id.")) from None
    return wanted


def _copy(pack_id: UUID, host_id: str, public: bool) -> Pack:
    host = Player.objects.get(pk=host_id)
    pack = for_host(pack_id, host)
    _check_quota(str(pack.body.author), pack.body.value or "")
    if public and (refusal := restrictions.kept_from_strangers(host)):
        raise refusal
    if public:
        pack_filter.check(pack, host_id)
    return pack


def _check_quota(owner: str, body: str) -> None:
    """The log keeps each version of a pack that a table has chosen, so their growth is limited.

    A shared pack counts against its owner, who alone can make new versions of it.
    """
    if shared_texts.is_stored(owner, body):
        return
    today = shared_texts.bytes_stored(owner, since=timezone.now() - timedelta(days=1))
    if today >= settings.PACK_BYTES_A_DAY:
        detail = sentence(
            "You have played with too many new or changed packs for one day. "
            "Choose one that you have used before, or try again tomorrow."
        )
        raise Problem(429, "pack_quota", detail)
