"""What one ended game comes to, for each person who played it."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from games.history.analysis.registry import ANALYSES
from games.rules.table.events import StandInSeated
from games.tables.timeline import Moment


class Outcome(Struct, frozen=True):
    player: str
    side: int
    """Their team, or their seat."""
    won: bool
    left_at: int | None
    """The version at which a bot took over for good."""
    feats: Counter[str]


def outcomes(timeline: Sequence[Moment]) -> list[Outcome]:
    """Walking out is a loss, whoever wins. A game with no winner counts for nobody else."""
    table = timeline[-1].after
    if table.play is None or table.result is None:
        return []
    feats = ANALYSES[table.game.id].feats(timeline)
    left_at = {
        event.seat: moment.after.version
        for moment in timeline
        for event in moment.events
        if isinstance(event, StandInSeated)
    }
    return [
        Outcome(
            player=sitter.player,
            side=seat if sitter.team is None else sitter.team,
            won=seat in table.result.winners and not sitter.bot,
            left_at=left_at[seat] if sitter.bot else None,
            feats=feats[seat],
        )
        for seat, sitter in enumerate(table.sitters)
        if sitter.player and not sitter.local
    ]
