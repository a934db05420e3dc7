"""Turns commands and time-outs into events in Team."""

from games.rules.breadcrumbs import commands as c
from games.rules.breadcrumbs import events as common
from games.rules.breadcrumbs.breadboard import SLOTS, judged_guess, most_would_strike, next_clue
from games.rules.breadcrumbs.sides import turns
from games.rules.breadcrumbs.sides.events import RoundDecided
from games.rules.breadcrumbs.team import events as e
from games.rules.breadcrumbs.team.state import Team
from games.rules.chance import Chance
from games.rules.contract import Command, Event, Mover
from games.rules.refusal import Refusal
from games.sentences import Sentence, sentence


def decide(play: Team, command: Command, mover: Mover) -> list[Event]:
    now, seat = play.round, mover.seat
    if now.erased:
        return [common.RoundSkipped()]
    match command:
        case c.ChoosePhrase(index):
            return [common.PhraseChosen(index)]
        case c.MakeCluegiver(mate):
            return [turns.hand_over(play, mate, mover.chance)]
        case c.GiveClue(text):
            return [next_clue(text, now.clues, play, mover)]
        case c.MakeGuess(text):
            guess, correct = judged_guess(text, play, mover)
            return [e.LoafPlaced(seat, play.team_of(seat), len(now.clues) - 1, guess, correct)]
        case c.Wait():
            return [e.LoafPlaced(seat, play.team_of(seat), len(now.clues) - 1)]
        case c.Strike(slot):
            return [common.StrikeCalled(seat, slot)]
        case c.Flip(teams) if set(teams) <= {*play.may_accept, *now.matched}:
            return [_flip(play, *teams)]
        case c.Flip():
            raise Refusal("bad_choice", _whose_guess_may_be_accepted(play))
    raise TypeError(f"Team never offers {command.type}")


def _whose_guess_may_be_accepted(play: Team) -> Sentence:
    if play.company.private:
        return sentence("You can accept a guess only from a team that wrote one.")
    return sentence("You can accept a guess only from the other team.")


def time_out(play: Team) -> list[Event]:
    now = play.round
    match now.phase:
        case "guess":
            return [e.LoafPlaced(None, team, len(now.clues) - 1) for team in now.yet_to_place]
        case "flip":
            return [_flip(play)]
    return [turns.cluegiver_timed_out(play)]


def follow(play: Team, chance: Chance) -> Event | None:
    now = play.round
    match now.phase:
        case "over":
            return turns.next_round(play, chance)
        case "clue" if decided := _point(play):
            return decided
        case "flip" if play.cluegiver_lacks_clues:
            return _flip(play)
        case "choose_phrase" | "clue" if play.cluegiver_lacks_clues:
            return turns.cluegiver_timed_out(play)
        case "guess" if _both_sides_would_strike(play):
            return common.ClueStruck(len(now.clues) - 1)
    return None


def _flip(play: Team, *accepted: int) -> Event:
    now = play.round
    return e.LoavesFlipped(len(now.clues) - 1, tuple(sorted(now.matched.union(accepted))))


def _point(play: Team) -> RoundDecided | None:
    """Says who takes the point, if anyone does yet. The cluegiver's team must be right alone."""
    flipped = play.round.guesses
    match [loaf.team for loaf in flipped if loaf.correct]:
        case [team]:
            return RoundDecided(team, "guessed")
        case [_, _]:
            return RoundDecided(play.opponents, "both_right")
    out_of_clues = any(loaf.clue == SLOTS - 1 for loaf in flipped)
    return RoundDecided(play.opponents, "nobody_right") if out_of_clues else None


def _both_sides_would_strike(play: Team) -> bool:
    judges, board = play.human_guessers, play.round.clues
    voices = {play.team_of(seat) for seat in judges.intersection(board[-1].strikes)}
    return most_would_strike(board, judges) and voices == set(map(play.team_of, judges))
