"""Projects the log into the queue of cases and the entries of the audit log."""

from collections.abc import Iterable, Sequence

from events.models import StoredText
from events.projections import Projection, upsert
from events.step import Step
from games.moderation.events import CODEC, Acted, Configured, Filed, id_of
from games.moderation.models import Case, Entry
from games.rules.contract import Event

STATUS_AFTER = {"claim": "open", "resolve": "resolved", "dismiss": "dismissed"}


def _apply(steps: Sequence[Step[Event]]) -> None:
    cases = Case.objects.in_bulk({id_of(step.stream) for step in steps})
    entries = []
    for step in steps:
        id, [event] = id_of(step.stream), step.events
        if isinstance(event, Filed):
            shared = ("player", "table", "version", "message", "evidence", "sanction")
            fields = {name: getattr(event, name) for name in shared}
            fields["pack"] = event.pack and event.pack.id
            cases[id] = Case(id, step.position, step.at, reporter=step.actor, **fields)
        elif isinstance(event, Acted):
            fields = {name: getattr(event, name) for name in ("kind", "player", "table", "until")}
            entries.append(Entry(step.position, step.at, step.actor, **fields))
            if event.kind in STATUS_AFTER:
                cases[id].status, cases[id].moderator = STATUS_AFTER[event.kind], step.actor
        elif isinstance(event, Configured):
            entries.append(Entry(step.position, step.at, step.actor, "configure", event.player))
    upsert(Case, cases.values())
    upsert(Entry, entries)


def texts_at(positions: Iterable[int]) -> dict[int, str]:
    """The first stored text of each step, which is its reason. Erased text is left out."""
    stored = StoredText.objects.filter(position__in=list(positions), slot=0)
    return dict(stored.values_list("position", "body"))


CASES = Projection[Event](
    name="docket", codec=CODEC, wants=(Filed, Acted, Configured), tables=(Case, Entry), apply=_apply
)
