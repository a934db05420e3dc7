"""One table's audience in one process: how it has done, and telling its spectators."""

import asyncio
from functools import partial
from itertools import islice
from uuid import UUID

from msgspec import Struct

from events.live import LiveLog
from events.lookups import Lookup
from games.rules.text import Name, Text
from games.scheduling import slow_work
from games.scheduling.fair_queue import Caller, FairQueue
from games.tables.audience import judging
from games.tables.audience.judging import AudienceScore, Results, Tally
from games.tables.background import spawn
from games.tables.feeds.broadcast import Broadcast
from games.tables.feeds.name_cache import NameCache
from games.tables.feeds.recipient import Recipient
from games.tables.frames import Frame
from games.tables.timeline import Timeline

LEADERS_SHOWN = 10

_ANY = Lookup("id uuid", 'SELECT FROM tables_prediction WHERE "table" = asked.id')
_judging = FairQueue(at_once=2, for_each=1)


class AudienceLeader(Struct, frozen=True):
    player: str
    name: Text
    points: int
    rank: int


class AudienceResults(Frame, frozen=True, tag="audience"):
    """How the audience has done. It is sent after each reveal, and only to spectators.

    `size` counts all who have had a prediction judged. A shared screen gets no `leaders`.
    """

    size: int
    tallies: list[Tally]
    leaders: list[AudienceLeader]
    you: AudienceScore | None


class Audience:
    def __init__(
        self, table: UUID, log: LiveLog, timeline: Timeline, names: NameCache, broadcast: Broadcast
    ) -> None:
        self.version = 0
        """Goes up each time that the results change."""
        self._table = table
        self._log = log
        self._timeline = timeline
        self._names = names
        self._broadcast = broadcast
        self._results = Results()
        self._read_for: list[str] | None = None
        """The questions that were open when the results were last read."""
        self._lock = asyncio.Lock()

    def check(self) -> None:
        """Reads the results again if a question has closed, and anyone is there to be told."""
        if not self._lock.locked() and self._read_for != self._open_questions():
            recipients = (sender.recipient for sender in self._broadcast.senders)
            if any(map(self.includes, recipients)):
                spawn(self.catch_up())

    def forget(self) -> None:
        """The results may be wrong, because of an erasure or a prediction that came late."""
        self._read_for = None

    async def catch_up(self) -> None:
        async with self._lock:
            while self._read_for != (asked := self._open_questions()):
                self._read_for = asked
                try:
                    await self._read()
                except BaseException:
                    self.forget()
                    raise

    def includes(self, recipient: Recipient) -> bool:
        return not (recipient.player and self._timeline.table.seats_of(recipient.player))

    def seen_by(self, player: str | None) -> AudienceResults:
        scores = self._results.scores
        best = islice(scores.items(), LEADERS_SHOWN if player else 0)
        leaders = [AudienceLeader(id, Name(id), each.points, each.rank) for id, each in best]
        return AudienceResults(
            len(scores), self._results.tallies, leaders, scores.get(player or "")
        )

    def frame(self, recipient: Recipient) -> str:
        return self._names.encode(self.seen_by(recipient.player), recipient.reader).decode()

    def _open_questions(self) -> list[str]:
        return [question.id for question in self._timeline.table.questions]

    async def _read(self) -> None:
        results = Results()
        if await self._log.look_up(_ANY, id=self._table) is not None:
            judge = partial(slow_work.start, judging.results, self._table)
            results = await _judging.submit(Caller(self._timeline.table.host), judge)
        if results != self._results:
            await self._names.learn(set(islice(results.scores, LEADERS_SHOWN)))
            self._results, self.version = results, self.version + 1
            self._broadcast.flush()


class AudienceFeed:
    __slots__ = ("_audience", "_recipient", "_sent_version")

    def __init__(self, audience: Audience, recipient: Recipient) -> None:
        self._audience = audience
        self._recipient = recipient
        self._sent_version = 0

    def next_frame(self) -> str | None:
        audience = self._audience
        if self._sent_version == audience.version:
            return None
        self._sent_version = audience.version
        return audience.frame(self._recipient) if audience.includes(self._recipient) else None

    def repeat(self) -> None:
        self._sent_version = 0
