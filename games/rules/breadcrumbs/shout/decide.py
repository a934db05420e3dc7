"""Turns commands and time-outs into events in Shout It Out."""

from games.rules.breadcrumbs import commands as c
from games.rules.breadcrumbs import events as common
from games.rules.breadcrumbs.breadboard import fair_clue, judged_guess
from games.rules.breadcrumbs.shout import events as e
from games.rules.breadcrumbs.shout.state import SECONDS_BETWEEN_GUESSES, Shout
from games.rules.breadcrumbs.sides import turns
from games.rules.breadcrumbs.sides.events import RoundDecided
from games.rules.chance import Chance
from games.rules.contract import Command, Event, Mover
from games.rules.refusal import Refusal
from games.sentences import counted


def decide(play: Shout, command: Command, mover: Mover) -> list[Event]:
    now = play.round
    if now.erased:
        return [common.RoundSkipped()]
    match command:
        case c.ChoosePhrase(index):
            return [common.PhraseChosen(index)]
        case c.MakeCluegiver(mate):
            return [turns.hand_over(play, mate, mover.chance)]
        case c.GiveClue(text):
            clue = fair_clue(text, (given.text for given in now.clues), play, mover)
            return [common.ClueGiven(now.clues_given, clue)]
        case c.MakeGuess(text):
            return _shout(play, text, mover)
        case c.Award(team):
            return [RoundDecided(team, "awarded")]
    raise TypeError(f"Shout It Out never offers {command.type}")


def _shout(play: Shout, text: str, mover: Mover) -> list[Event]:
    last = play.round.guessed_at.get(mover.seat)
    if last and (mover.now - last).total_seconds() < SECONDS_BETWEEN_GUESSES:
        detail = counted(
            "Leave {count} second between your guesses.",
            "Leave {count} seconds between your guesses.",
            count=SECONDS_BETWEEN_GUESSES,
        )
        raise Refusal("too_soon", detail)
    guess, correct = judged_guess(text, play, mover)
    shouted = e.GuessShouted(mover.seat, guess, correct, mover.now)
    return [shouted, RoundDecided(play.team_of(mover.seat), "guessed")] if correct else [shouted]


def time_out(play: Shout) -> list[Event]:
    return [RoundDecided(None, "time_up") if play.under_way else turns.cluegiver_timed_out(play)]


def follow(play: Shout, chance: Chance) -> Event | None:
    if play.round.phase == "over":
        return turns.next_round(play, chance)
    return turns.cluegiver_timed_out(play) if play.cluegiver_lacks_clues else None
