"""Whether games have ended, by the log itself. Their secrets may be shown only once they have."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import Q

from events.models import StoredStep
from games.rules.table.events import GameFinished, TableAbandoned
from games.tables.storage import stream_of, table_of


def ended(tables: Iterable[UUID]) -> set[UUID]:
    """Those of the tables whose game is finished or abandoned."""
    finished, abandoned = (
        Q(events__contains=[{"event": ending.__struct_config__.tag}])
        for ending in (GameFinished, TableAbandoned)
    )
    steps = StoredStep.objects.filter(finished | abandoned, stream__in=map(stream_of, tables))
    return set(map(table_of, steps.values_list("stream", flat=True)))
