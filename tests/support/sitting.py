"""A table in memory, for testing the rules without a site."""

import hashlib
from datetime import UTC, datetime, timedelta

import pytest

from games.rules.contract import Limits
from games.rules.refusal import Refusal
from games.rules.registry import GAMES, VERSIONS
from games.rules.table.actions import moves
from games.rules.table.command_specs import Context
from games.rules.table.commands import Expire, Join, Start
from games.rules.table.decide import decide
from games.rules.table.opening import open_table
from games.rules.table.roles import ALL_SEEING, CLOCK, PUBLIC, bot_actor, role_at
from games.rules.table.state import fold
from games.rules.table.view import view


def player(number):
    return f"00000000-0000-4000-8000-{number:012}"


class Sitting:
    """One table, with its steps and a clock that the test controls.

    Players are numbered in the order that they sat down. A higher number is someone with no seat.
    """

    def __init__(
        self,
        game,
        players,
        *,
        seed=0,
        visibility="private",
        sit=True,
        pack=None,
        version=None,
        **options,
    ):
        self.seed = hashlib.sha256(str(seed).encode()).hexdigest()
        self.now = datetime(2030, 1, 1, tzinfo=UTC)
        self.limits = Limits()
        self.names = {}
        self.table = None
        self.steps = []
        self.made = [(player(0), self.now)]
        """The actor and the time of each step."""
        self.record(
            open_table(
                VERSIONS[game, version] if version else GAMES[game],
                host=player(0),
                visibility=visibility,
                options=options,
                sit=sit,
                pack=pack,
            )
        )
        for number in range(1, players):
            self.do(number, Join())

    def start(self, first=0):
        self.do(0, Start(first if self.table.visibility == "private" else None))
        return self

    def record(self, events):
        self.table = fold(self.table, events)
        self.steps.append(events)
        return events

    def consider(self, who, command, window=None):
        """Returns the events that a command would produce, without applying them.

        `who` is a player's number or an actor's id.
        """
        actor = player(who) if isinstance(who, int) else who
        context = Context(actor, self.now, lambda: self.seed, self.limits, window, names=self.names)
        return decide(self.table, command, context)

    def do(self, who, command, window=None):
        events = self.record(self.consider(who, command, window))
        self.made.append((player(who) if isinstance(who, int) else who, self.now))
        return events

    def refusal(self, who, command, window=None):
        with pytest.raises(Refusal) as refused:
            self.consider(who, command, window)
        return refused.value.code

    def run_out_the_clock(self, absent=()):
        self.now = self.table.deadline
        return self.do(CLOCK, Expire(absent))

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)

    def actor_at(self, seat):
        sitter = self.table.sitters[seat]
        return bot_actor(seat) if sitter.bot else sitter.player

    def view(self, seat=None):
        return view(self.table, PUBLIC if seat is None else role_at(self.table, seat))

    def offered(self, seat):
        """Returns the types of a seat's game actions, leaving out table actions such as `leave`."""
        return [action.type for action in moves(self.table, role_at(self.table, seat))]

    @property
    def truth(self):
        """The game's view with every secret shown."""
        return view(self.table, ALL_SEEING).play

    @property
    def seconds_left(self):
        return self.table.deadline and (self.table.deadline - self.now).total_seconds()
