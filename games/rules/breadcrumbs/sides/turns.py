"""Passes the cluegiver's role between teams and team-mates, and limits the cluegiver's chat."""

from collections.abc import Iterator

from games.rules.breadcrumbs import rounds
from games.rules.breadcrumbs.events import RoundSkipped
from games.rules.breadcrumbs.sides import events as e
from games.rules.breadcrumbs.sides.state import Sides
from games.rules.chance import Chance
from games.rules.contract import Action, Event, Seat, Voice


def next_round(play: Sides, chance: Chance) -> Event:
    team = play.up_next
    return rounds.deal(play, rounds.next_after(play.turns[team], play.cluegivers_of(team)), chance)


def with_a_fresh_card(play: Sides) -> Iterator[Action]:
    now = play.round
    yield now.choosing
    mates = [s for s in play.cluegivers_of(play.team_of(now.cluegiver)) if s != now.cluegiver]
    if mates and not now.handed_over:
        yield Action("make_cluegiver", {"seat": mates})


def hand_over(play: Sides, seat: Seat, chance: Chance) -> Event:
    """Makes a team-mate the cluegiver, with a new card, since a guesser has seen the old one."""
    card = play.holder.draw(chance)
    return e.CluegiverChanged(seat, *card) if card else RoundSkipped()


def cluegiver_timed_out(play: Sides) -> Event:
    return e.RoundDecided(play.opponents, "cluegiver_timed_out")


def channels(play: Sides, seat: Seat) -> Voice:
    if seat == play.round.cluegiver:
        return Voice(reads=("table",), writes=())
    return Voice(reads=("table", "team"), writes=("table", "team"))
