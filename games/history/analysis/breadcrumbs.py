"""Finds the scored rounds of a Breadcrumbs game, and counts right guesses and targets hit."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from games.rules.breadcrumbs.solo.state import Round
from games.rules.contract import Viewer
from games.rules.table.view import AnyPlay
from games.tables.timeline import Moment


class Scoring(Struct, frozen=True):
    """The step that scored a round. That round is the `last_round` of `play`."""

    version: int
    play: AnyPlay


class BreadcrumbsInsight(Struct, frozen=True, tag_field="game", tag="breadcrumbs"):
    rounds: list[Scoring]


def insight(timeline: Sequence[Moment]) -> BreadcrumbsInsight:
    tables = (moment.after for moment in _scorings(timeline))
    eyes = Viewer(all_seeing=True)
    return BreadcrumbsInsight([Scoring(t.version, t.rules.view(t.play, eyes)) for t in tables])


def feats(timeline: Sequence[Moment]) -> list[Counter[str]]:
    counts = [Counter[str]() for _ in timeline[-1].after.sitters]
    for moment in _scorings(timeline):
        play = moment.after.play
        scored, humans = play.last_round, play.company.humans
        if isinstance(scored, Round) and scored.score and scored.cluegiver in humans:
            counts[scored.cluegiver].update(targets=1, targets_hit=int(scored.score.hit))
        for guess in scored.guesses:
            if guess.correct and guess.seat in humans and guess.clue is not None:
                counts[guess.seat].update(right_guesses=1, clues_heard=guess.clue + 1)
    return counts


def _scorings(timeline: Sequence[Moment]) -> Iterator[Moment]:
    last = None
    for moment in timeline:
        if (play := moment.after.play) and play.last_round is not last:
            last = play.last_round
            yield moment
