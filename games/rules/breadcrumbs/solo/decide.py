from games.rules.breadcrumbs import commands as c
from games.rules.breadcrumbs import deck
from games.rules.breadcrumbs.breadboard import fair_clue, judged_guess, next_slot
from games.rules.breadcrumbs.solo import events as e
from games.rules.breadcrumbs.solo.scoring import score
from games.rules.breadcrumbs.solo.state import Appeal, Solo
from games.rules.breadcrumbs.solo.target import TARGET_CARDS, Target, chosen
from games.rules.chance import Chance
from games.rules.contract import Command, Event, Mover


def decide(play: Solo, command: Command, mover: Mover) -> list[Event]:
    now, seat = play.round, mover.seat
    match command:
        case c.ChoosePhrase(index) if play.draws_targets:
            return [e.PhraseChosen(index), e.TargetDrawn(mover.chance.pick(TARGET_CARDS))]
        case c.ChoosePhrase(index):
            return [e.PhraseChosen(index), e.TargetSet(Target("exactly_one"))]
        case c.ChooseTarget() if now.target:
            return [e.TargetSet(chosen(now.target.kind, command, play.guessers))]
        case c.GiveClue(text):
            clue = fair_clue(text, now.clues, now.phrase, mover)
            return [e.ClueGiven(next_slot(now.clues), clue)]
        case c.MakeGuess(text):
            guess, correct = judged_guess(text, now.phrase, mover)
            return [e.GuessPlaced(seat, len(now.clues) - 1, guess, correct)]
        case c.Wait():
            return [e.Waited(seat)]
        case c.Strike(slot) if now.phase == "guess":
            return [e.StrikeCalled(seat, slot)]
        case c.Strike(slot):
            return [e.ClueDoubted(seat, slot)]
        case c.MakeAppeal() if play.company.humans == {seat}:
            return [e.AppealMade(seat), e.AppealDecided(seat, accepted=True)]
        case c.MakeAppeal():
            return [e.AppealMade(seat)]
        case c.Vote(appellant, accept):
            return [e.VoteCast(seat, appellant, accept)]
        case c.Continue():
            return [e.Continued(seat)]
        case c.MoveOn():
            return [score(play)]
    raise TypeError(f"Solo never offers {command.type}")


def time_out(play: Solo) -> list[Event]:
    now = play.round
    match now.phase:
        case "guess" if now.must_guess:
            return [e.GuessesRevealed()]
        case "guess":
            return [e.Waited(seat) for seat in play.undecided]
        case "reveal":
            return [_count_votes(appeal) for appeal in now.open_appeals] or [score(play)]
    return [e.LastCallMade() if now.clues else e.RoundSkipped()]


def follow(play: Solo, chance: Chance) -> Event | None:
    now = play.round
    match now.phase:
        case "over":
            cluegiver = (now.cluegiver + 1) % play.company.size
            card, phrases = deck.draw(play.edition, play.drawn, chance)
            return e.RoundBegun(now.number + 1, cluegiver, card, phrases)
        case "guess" if not play.yet_to_guess:
            return e.GuessesRevealed()
        case "guess" if _most_would_strike(play):
            return e.ClueStruck(len(now.clues) - 1)
        case "guess" if not play.undecided:
            return e.GuessingClosed()
        case "reveal" if now.open_appeals:
            voted = (appeal for appeal in now.open_appeals if not play.yet_to_vote(appeal))
            return next(map(_count_votes, voted), None)
        case "reveal" if play.company.humans <= set(now.continued):
            return score(play)
    return None


def _most_would_strike(play: Solo) -> bool:
    judges = play.human_guessers
    strikes = judges.intersection(play.round.clues[-1].strikes)
    return not play.round.last_call and 2 * len(strikes) > len(judges)


def _count_votes(appeal: Appeal) -> e.AppealDecided:
    return e.AppealDecided(appeal.seat, len(appeal.ayes) >= max(1, len(appeal.noes)))
