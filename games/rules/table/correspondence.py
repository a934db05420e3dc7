"""Says whose attention a correspondence table needs."""

from collections.abc import Iterator

from games.rules.contract import Event
from games.rules.table.events import AttentionNeeded
from games.rules.table.state import Table


def attention(table: Table) -> AttentionNeeded | None:
    if not table.options.correspondence:
        return None
    playing, decision = table.players_in(range(len(table.sitters))), table.decision
    away = tuple(
        s.player if s.bot and s.player not in table.barred else None for s in table.sitters
    )
    if table.ended:
        return AttentionNeeded("end", decision.window, playing if table.play else (), away=away)
    if table.status == "open":
        # Each newcomer makes a new window, so that the host hears of them.
        others = [s.ticket for s in table.sitters if s.player not in (None, table.host)]
        window = f"open.{max(others, default=0)}"
        return AttentionNeeded("start", window, (table.host,) if others else ())
    if table.pause:
        return AttentionNeeded("pause", decision.window, (), away=away)
    return AttentionNeeded(
        "move",
        decision.window,
        table.players_in(decision.waiting),
        any(table.sitters[seat].bot for seat in decision.waiting),
        table.deadline,
        table.options.timer_seconds,
        away,
    )


def note_attention(before: Table, after: Table) -> Iterator[Event]:
    needed, earlier = attention(after), attention(before)
    if needed is None and earlier:  # The host has made it a live table.
        yield AttentionNeeded("start", earlier.window, ())
    elif needed and needed != earlier and not before.ended:
        yield needed
