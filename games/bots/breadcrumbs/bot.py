"""Plays Breadcrumbs from a seat's view and the deck."""

from random import Random

from games.bots.contract import Intent
from games.rules.breadcrumbs import commands as c
from games.rules.breadcrumbs import deck
from games.rules.breadcrumbs.matcher import repeats
from games.rules.breadcrumbs.solo.view import SoloView
from games.rules.breadcrumbs.words import root, words
from games.rules.contract import Command
from games.rules.table.view import View


def think(view: View, rng: Random) -> Intent | None:
    play: SoloView = view.play
    offered = {action.type: action.options for action in view.actions}
    entries = [entry for card in deck.cards(view.edition) for entry in card]
    command: Command
    if "choose_phrase" in offered:
        command = c.ChoosePhrase(rng.randrange(deck.PHRASES_ON_A_CARD))
    elif "choose_target" in offered:
        command = _target(view, rng)
    elif "give_clue" in offered:
        entry = next(entry for entry in entries if play.phrase and entry.text == play.phrase.value)
        said = [
            text.value or "" for clue in play.clues for text in (clue.text, clue.replaced) if text
        ]
        fresh = [clue for clue in entry.clues if not any(repeats(clue, old) for old in said)]
        command = c.GiveClue(fresh[0] if fresh else f"One more try, number {len(said) + 1}")
    elif "wait" in offered and rng.random() > len(play.clues) / 5:
        command = c.Wait()
    elif "guess" in offered and view.you not in play.waits:
        heard = {root(word) for clue in play.clues for word in words(clue.text.value or "")}
        best = max(entries, key=lambda e: len(heard & set(map(root, words(" ".join(e.clues))))))
        command = c.MakeGuess(best.text)
    else:
        return None
    return Intent(command, rng.uniform(2, 5))


def _target(view: View, rng: Random) -> Command:
    guessers = [seat.seat for seat in view.seats if seat.seat != view.you]
    count = rng.randrange(1, len(guessers))
    match view.play.target.kind:
        case "how_many":
            return c.ChooseTarget(count=count)
        case "who":
            return c.ChooseTarget(seats=tuple(rng.sample(guessers, count)))
    return c.ChooseTarget()
