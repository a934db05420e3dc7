"""How much time an outage of the site gives back to whoever was to move."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from games.jobs.models import Outage
from games.rules.table.clocks import GRACE


def fair_deadline(
    deadline: datetime, set_at: datetime, outages: Iterable[Outage], move: timedelta
) -> datetime:
    """The clock stops during an outage. Afterwards it also has at least as long to run as the
    outage lasted, up to the time for one `move`, since nobody is watching for the site's return.
    """
    for outage in outages:
        if outage.began_at < deadline:
            lost = outage.ended_at - max(outage.began_at, set_at)
            deadline = max(deadline + lost, outage.ended_at + max(GRACE, min(lost, move)))
    return deadline
