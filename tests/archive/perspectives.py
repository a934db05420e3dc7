"""Replays a game from every perspective, as JSON that the archive stores and compares."""

import json

from games.history.replay import eyes_for, replay
from games.tables.timeline import moments
from tests.support.stored import NAMED


def replays_by_perspective(steps):
    """The all-seeing replay and the bots' replays are left out until the game has ended."""
    timeline = list(moments(steps))
    table = timeline[-1].after
    eyes = {"public": None} | {f"seat:{n}": sitter.player for n, sitter in enumerate(table.sitters)}
    return {
        perspective: json.loads(
            NAMED.encode(replay(timeline, eyes_for(perspective, table, player)))
        )
        for perspective, player in (eyes | {"all": None}).items()
        if table.ended or (player and table.seats_of(player)) or perspective == "public"
    }
