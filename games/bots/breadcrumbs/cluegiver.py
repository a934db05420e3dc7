"""Chooses a bot's clues: first those that come with the phrase, then true ones about spelling."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from games.bots.breadcrumbs.guesser import chance_of
from games.bots.breadcrumbs.spelling import revealing_clues, spelling, vague_clues
from games.bots.breadcrumbs.turn_context import Turn, text_values
from games.rules.breadcrumbs.breadboard import SLOTS
from games.rules.breadcrumbs.commands import GiveClue
from games.rules.breadcrumbs.matcher import gives_away, is_one_of, repeats
from games.rules.text import Text

PLAINEST = SLOTS - 1
# This is far more clues than a breadboard can hold, even if the clue in every slot is struck.
VAGUE_CLUES = 60


class Cluegiver:
    def __init__(self, turn: Turn, said: Iterable[Text]) -> None:
        self._turn = turn
        self._said = text_values(said)
        # If the phrase has been erased, the next move skips the round, so any clue will do.
        self._phrase: str = turn.view.play.phrase.value or "?"
        self._language = turn.book.language
        self._spelt = spelling(self._phrase, self._language)
        self._own = turn.book.clues_for(self._phrase)
        self._answers = (self._phrase, *turn.book.aliases_of(self._phrase))

    def plainer_clue(self, plainness: int, share: float, heard: Sequence[str]) -> GiveClue:
        """Returns a clue that tells the guessers more than they have heard so far.

        A phrase's own clues run from subtlest (0) to plainest (4). Of those after the last one
        given, this picks the nearest to `plainness`. If none is left, it picks the skipped clue or
        spelling clue after which the share of guessers who are right should be nearest to `share`.
        """

        def by_plainness(clue: str) -> float:
            return abs(self._own.index(clue) * PLAINEST / max(1, len(self._own) - 1) - plainness)

        def by_share(clue: str) -> float:
            return abs(chance_of(self._phrase, self._turn.book, [*heard, clue]) - share)

        if plainer := self._after_last_given(self._own):
            return GiveClue(min(plainer, key=by_plainness))
        passed_over = islice(self._allowed(reversed(self._own)), SLOTS)
        others = [
            *passed_over,
            *self._after_last_given(revealing_clues(self._spelt, self._language)),
        ]
        return self._first_allowed(sorted(others, key=by_share))

    def least_helpful_clue(self) -> GiveClue:
        """Returns a clue that adds as little as possible to what has been said.

        That is the phrase's subtlest unused clue. A bot that gives useless clues will not go beyond
        the plainest one given so far, and falls back on a vague clue about spelling.
        """
        ahead = (
            self._after_last_given(self._own) if self._turn.temperament.gives_useless_clues else []
        )
        return self._first_allowed(clue for clue in self._own if clue not in ahead)

    def next_to_shout(self, scrolled_away: int) -> GiveClue | None:
        """Returns the next unused clue in order, or None if there are no more.

        The view holds only the latest clues, so the first `scrolled_away` are assumed to have been
        given. Shout It Out has no slots to fill, so the bot is free to stop.
        """
        script = [*self._own, *revealing_clues(self._spelt, self._language)]
        return next(map(GiveClue, self._allowed(script[scrolled_away:])), None)

    def _after_last_given(self, clues: Sequence[str]) -> list[str]:
        given = [step for step, clue in enumerate(clues) if self._was_said(clue)]
        return list(self._allowed(clues[max(given, default=-1) + 1 :]))

    def _first_allowed(self, clues: Iterable[str]) -> GiveClue:
        vague = islice(vague_clues(self._spelt, self._language), VAGUE_CLUES)
        # Question marks are for a site whose limit on length rules out every other clue.
        last_resort = "?" * (len(self._said) + 1)
        return GiveClue(next(self._allowed(chain(clues, vague)), last_resort))

    def _allowed(self, clues: Iterable[str]) -> Iterator[str]:
        for clue in clues:
            fits = len(clue) <= self._turn.limits.clue_length
            if fits and not self._was_said(clue) and not self._is_the_answer(clue):
                yield clue

    def _is_the_answer(self, clue: str) -> bool:
        return gives_away(clue, self._phrase, self._language) or is_one_of(
            clue, self._answers, self._language
        )

    def _was_said(self, clue: str) -> bool:
        return any(repeats(clue, earlier, self._language) for earlier in self._said)
