"""A game of Breadcrumbs in memory, with a method for each thing that players do."""

from itertools import count

from games.rules.breadcrumbs import commands as c
from games.rules.breadcrumbs.deck import Entry
from games.rules.breadcrumbs.packs import packed
from games.rules.breadcrumbs.solo.events import TargetDrawn
from games.rules.table.commands import AddBot, Join, Start
from games.rules.table.state import fold
from tests.support.sitting import Sitting, player

OWNER = player(50)
WRONG = "nothing like it"


def pack_of(size, *, clues=()):
    entries = [Entry("", f"item {n}", (f"alias {n}",), clues) for n in range(size)]
    return packed(entries, id="ours", name="Ours", owner=OWNER)


class Party(Sitting):
    """A started game in which seat 0 gives clues first. Even seats are team 0, and odd team 1."""

    def __init__(self, mode, size=4, *, bots=(), pack=None, first=0, public=False, **options):
        visibility = "public" if public else "private"
        options = {"mode": mode, "timer_seconds": 60, **options}
        super().__init__("breadcrumbs", 1, visibility=visibility, pack=pack, **options)
        self._clues = count()
        for seat in range(1, size):
            self.do(*((0, AddBot()) if seat in bots else (seat, Join())))
        if first is not None:
            self._start_with(first)

    def _start_with(self, first):
        """Starts the game. A public table draws who goes first, so this tries seed after seed."""
        start = Start(first if self.table.private else None)
        for attempt in count():
            if fold(self.table, self.consider(0, start)).first == first:
                break
            self.seed = f"{attempt:064x}"
        self.do(0, start)

    def act(self, seat, command, window=None):
        return self.do(self.actor_at(seat), command, window)

    def refused(self, seat, command, window=None):
        return self.refusal(self.actor_at(seat), command, window)

    def seen_by(self, seat):
        return self.view(seat).play

    @property
    def public(self):
        return self.seen_by(None)

    @property
    def cluegiver(self):
        return self.public.cluegiver

    @property
    def phrase(self):
        return self.truth.phrase.value

    @property
    def result(self):
        return self.table.result and (self.table.result.winners, self.table.result.reason)

    def choose(self, kind="exactly_one", **choice):
        """Chooses the first phrase and, if the mode draws a target, this target."""
        self.draw_target(kind)
        if self.public.phase == "choose_target":
            self.act(self.cluegiver, c.ChooseTarget(**choice))
        return self

    def draw_target(self, kind):
        events = self.consider(self.actor_at(self.cluegiver), c.ChoosePhrase(0))
        self.record([TargetDrawn(kind) if type(e) is TargetDrawn else e for e in events])
        return self

    def clue(self):
        self.act(self.cluegiver, c.GiveClue(f"hint {next(self._clues)}"))
        return self

    def right(self, *seats):
        return self.each(seats, c.MakeGuess(self.phrase))

    def wrong(self, *seats):
        return self.each(seats, c.MakeGuess(WRONG))

    def waits(self, *seats):
        return self.each(seats, c.Wait())

    def strike(self, *seats, clue=0):
        return self.each(seats, c.Strike(clue))

    def flip(self, *teams):
        return self.each([self.cluegiver], c.Flip(teams))

    def each(self, seats, command):
        for seat in seats:
            self.act(seat, command)
        return self

    def time_out(self):
        self.run_out_the_clock()
        return self

    def reveal(self, *right):
        """In Solo, gives one clue, on which these seats guess right in order and the rest wrong."""
        rest = [seat for seat in self.table.play.guessers if seat not in right]
        return self.clue().right(*right).wrong(*rest)

    def score(self):
        """In Solo, has everyone continue from the reveal, and gives the round's points."""
        self.each(self.table.decision.waiting, c.Continue())
        return self.public.last_round.points

    def point_for(self, team):
        """In Team or Shout It Out, plays a whole round that this team wins."""
        guessers_of = self.table.play.guessers_of
        self.choose().clue().right(guessers_of(team)[0])
        return self.wrong(guessers_of(1 - team)[0]).flip() if self.public.phase == "guess" else self
