"""Works out how an ended game counts for each person who played it."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from games.history.analysis.registry import ANALYSES
from games.rules.table.events import StandInSeated
from games.tables.timeline import Moment


class Outcome(Struct, frozen=True):
    player: str
    side: int
    """Their team's number, or their seat's if the game has no teams."""
    won: bool
    left_at: int | None
    """The table's version when a bot took their seat for good, or None if they stayed."""
    feats: Counter[str]


def outcomes(timeline: Sequence[Moment]) -> list[Outcome]:
    """Gives each player's outcome. Someone who left has lost, even if their stand-in won."""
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
