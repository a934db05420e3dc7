"""Finds the scored rounds of a Breadcrumbs game, and counts right guesses and targets hit."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from games.rules.breadcrumbs.sides.state import SidesRound
from games.rules.breadcrumbs.solo.state import Round
from games.rules.contract import Viewer
from games.rules.gathering.events import PhraseResult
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


def phrases(timeline: Sequence[Moment]) -> Iterator[PhraseResult]:
    """Only people who could guess are counted. In a team's game, the whole team has its result."""
    for moment in _scorings(timeline):
        play, sitters = moment.after.play, moment.after.sitters
        scored = play.last_round
        if scored.choice is None or not (scored.guesses or _awarded(scored) is not None):
            continue
        if isinstance(scored, Round):
            right = {guess.seat for guess in scored.guesses if guess.correct}
        else:
            teams = {_awarded(scored), *(guess.team for guess in scored.guesses if guess.correct)}
            right = {seat for seat, sitter in enumerate(sitters) if sitter.team in teams}
        guessers = play.company.humans - {scored.cluegiver}
        got, missed = (
            tuple(str(sitters[seat].player) for seat in sorted(seats))
            for seats in (guessers & right, guessers - right)
        )
        yield PhraseResult(scored.phrase.text, got, missed)


def _awarded(scored: Round | SidesRound) -> int | None:
    """The team whose spoken guess the cluegiver accepted."""
    decided = scored.decided if isinstance(scored, SidesRound) else None
    return decided.winner if decided and decided.outcome == "awarded" else None


def _scorings(timeline: Sequence[Moment]) -> Iterator[Moment]:
    last = None
    for moment in timeline:
        if (play := moment.after.play) and play.last_round is not last:
            last = play.last_round
            yield moment
