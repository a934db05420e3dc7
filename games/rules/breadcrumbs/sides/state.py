"""The state that Team and Shout It Out share, and how their common events change it."""

from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from games.rules.breadcrumbs import events as common
from games.rules.breadcrumbs import rounds, rulings
from games.rules.breadcrumbs.draw_pile import Holder
from games.rules.breadcrumbs.options import points_to_win
from games.rules.breadcrumbs.sides import events as e
from games.rules.contract import Event, Progress, Result, Seat, Setup
from games.rules.text import Text
from games.sentences import sentence

SEATS = range(4, 13)
TEAMS = (0, 1)


class TeamGuess(Struct, frozen=True):
    """A team's guess. While it is face down, only that team's guessers see `text` and `blank`, and
    nobody sees `correct`.
    """

    seat: Seat | None
    """The seat that made the guess, or null if the team ran out of time."""
    team: int
    clue: int | None
    """The clue that it answers, or null if it was shouted before any clue was typed."""
    text: Text | None
    correct: bool | None
    blank: bool | None = False
    """Whether the loaf is blank, because the team waited or ran out of time."""


class SidesRound(rounds.BaseRound, frozen=True):
    handed_over: bool = False
    guesses: tuple[TeamGuess, ...] = ()
    decided: e.RoundDecided | None = None


class Sides(rounds.Rounds, frozen=True):
    round: SidesRound
    last_round: SidesRound | None = None
    turns: tuple[Seat, ...] = ()
    """For each team, the seat whose turn to give clues came last, even if it was handed over."""
    up_next: int = 0
    """The team that gives the next round's clues."""

    def team_of(self, seat: Seat) -> int:
        team = self.company.teams[seat]
        assert team is not None, "the table puts every seat in a team"
        return team

    def members(self, team: int) -> list[Seat]:
        return [seat for seat, side in enumerate(self.company.teams) if side == team]

    def guessers_of(self, team: int) -> list[Seat]:
        return [seat for seat in self.members(team) if seat != self.round.cluegiver]

    def cluegivers_of(self, team: int) -> list[Seat]:
        return [seat for seat in self.cluegivers if self.team_of(seat) == team]

    @property
    def opponents(self) -> int:
        """The team that the cluegiver is not in."""
        return 1 - self.team_of(self.round.cluegiver)


P = TypeVar("P", bound=Sides)


def begin(mode: type[P], shape: type[SidesRound], setup: Setup) -> P:
    """Starts as if the previous seat's round had just ended, so that `follow` deals the first."""
    before = (setup.first - 1) % setup.company.size
    in_force = rulings.BY_VERSION[setup.rules_version]
    play = mode(
        setup.company,
        in_force,
        Holder.of(setup),
        points_to_win(setup),
        (0, 0),
        shape(0, before, "over"),
    )
    return replace(play, turns=(before, before), up_next=play.team_of(setup.first))


def unplayable(setup: Setup) -> str | None:
    able = rounds.able_to_give_clues(setup.company, Holder.of(setup))
    if {setup.company.teams[seat] for seat in able} == set(TEAMS):
        return None
    return sentence("Bots have no clues for this pack, so each team needs a person to give them.")


def evolve(play: P, event: Event) -> P:
    match event:
        case common.RoundBegun(cluegiver=cluegiver):
            turns = tuple(cluegiver if t == play.up_next else play.turns[t] for t in TEAMS)
            return replace(rounds.dealt(play, event), turns=turns, up_next=1 - play.up_next)
        case common.RoundSkipped() | common.PackLost():
            return rounds.dealt(play, event)
        case e.CluegiverChanged(cluegiver, drawn, phrases):
            handed = replace(play.round, cluegiver=cluegiver, card=phrases, handed_over=True)
            return replace(play, round=handed, holder=play.holder.after(drawn))
        case e.RoundDecided(winner):
            scores = tuple(play.scores[team] + (team == winner) for team in TEAMS)
            over = replace(play.round, phase="over", decided=event)
            return replace(play, scores=scores, round=over, last_round=over)
    raise TypeError(f"{type(event).__name__} is not an event of this mode")


def result(play: Sides) -> Result | None:
    for team in TEAMS:
        if play.scores[team] >= play.points_to_win:
            return Result(tuple(play.members(team)), "points")
    for team in TEAMS:
        if not play.cluegivers_of(team):
            return Result(tuple(play.members(1 - team)), "forfeit")
    return rounds.PACK_LOST if play.pack_lost else None


def progress(play: Sides) -> Progress:
    scores = tuple(play.scores[play.team_of(seat)] for seat in range(play.company.size))
    return Progress(play.round.number, scores, play.points_to_win)
