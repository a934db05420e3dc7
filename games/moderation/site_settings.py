"""Changes the site's settings, and records in the audit log what each one lost and gained."""

from collections.abc import Mapping

from django.db import transaction

from games.moderation import audit
from games.moderation.audit import Act
from games.moderation.events import Change, Configured, Setting
from games.players.models import SiteSettings
from games.rules.text import Text


@transaction.atomic
def change(act: Act, values: Mapping[Setting, str | bool]) -> None:
    """Each key is a field of `SiteSettings`. If nothing differs, nothing is recorded."""
    chosen = SiteSettings.objects.select_for_update().get_or_create()[0]
    changed = {name: new for name, new in values.items() if new != getattr(chosen, name)}
    changes = (difference(act, name, getattr(chosen, name), new) for name, new in changed.items())
    if changed:
        with audit.recorded(act, Configured(act.reason, tuple(changes))):
            for name, new in changed.items():
                setattr(chosen, name, new)
            chosen.save()


def difference(act: Act, setting: Setting, old: str | bool, new: str | bool) -> Change:
    if isinstance(old, bool) or isinstance(new, bool):
        return Change(setting, Text("on" if old else "off"), Text("on" if new else "off"))
    removed, added = _lines_only_in(old, new), _lines_only_in(new, old)
    if not (removed or added):  # The lines are only in another order.
        removed, added = old, new
    author = str(act.by.pk)
    return Change(setting, Text(removed or None, author), Text(added or None, author))


def _lines_only_in(one: str, other: str) -> str:
    shared = set(other.splitlines())
    return "\n".join(line for line in one.splitlines() if line and line not in shared)
