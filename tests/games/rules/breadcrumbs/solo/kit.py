from msgspec.structs import replace

from games.rules.breadcrumbs import commands as c
from games.rules.breadcrumbs.deck import Phrase
from games.rules.breadcrumbs.solo import events as e
from games.rules.breadcrumbs.solo.target import TARGET_CARDS, Target
from games.rules.text import Text
from tests.support.kit import Kit


def nonsense(rng):
    return f"crumb {rng.getrandbits(64):x}"


def fill(sitting, seat, action, rng):
    play = sitting.table.play
    match action.type:
        case "give_clue":
            return {"text": nonsense(rng)}
        case "guess":
            return {"text": play.round.phrase.text.value if rng.random() < 0.6 else nonsense(rng)}
        case "choose_target" if play.round.target.kind == "who":
            return {"seats": rng.sample(play.guessers, rng.randrange(1, len(play.guessers)))}
    return {}


def strays(sitting, rng):
    yield from (c.Wait(), c.MakeAppeal(), c.Continue(), c.MoveOn(), c.ChooseTarget())
    yield from (c.GiveClue(nonsense(rng)), c.MakeGuess(nonsense(rng)))
    for number in range(-1, 9):
        yield from (c.ChoosePhrase(number), c.Strike(number), c.Vote(number, accept=True))
        yield c.ChooseTarget(count=number)


def disguise(sitting, viewer, rng):
    rounds = [[]]
    for event in (event for step in sitting.steps for event in step):
        if isinstance(event, e.RoundBegun):
            rounds.append([])
        rounds[-1].append(event)
    size = len(sitting.table.sitters)
    disguised = (event for events in rounds[1:] for event in _round(events, viewer, size, rng))
    events = iter([*rounds[0], *disguised])
    return [[next(events) for _ in step] for step in sitting.steps]


def _round(events, viewer, size, rng):
    begun, kinds = events[0], set(map(type, events))
    outsider = viewer != begun.cluegiver
    revealed = e.GuessesRevealed in kinds
    target_hidden = outsider and size > 3 and e.RoundScored not in kinds
    index, kind = rng.randrange(3), rng.choice(TARGET_CARDS)
    card = [Phrase(Text(nonsense(rng)), ()) for _ in range(3)]
    if revealed:
        card[index] = begun.phrases[next(x.index for x in events if type(x) is e.PhraseChosen)]

    for event in events:
        match event:
            case e.RoundBegun() if outsider:
                yield replace(event, card=rng.randrange(200), phrases=tuple(card))
            case e.PhraseChosen() if outsider:
                yield replace(event, index=index)
            case e.TargetDrawn() if target_hidden:
                yield replace(event, kind=kind)
            case e.TargetSet() if target_hidden:
                yield e.TargetSet(Target(kind, rng.randrange(1, size), (rng.randrange(size),)))
            case e.GuessPlaced(seat=seat, text=text) if not revealed:
                text = text if seat == viewer else Text(nonsense(rng), text.author)
                yield replace(event, text=text, correct=rng.random() < 0.5)
            case _:
                yield event


SOLO = Kit("solo", "breadcrumbs", {"mode": "solo"}, fill, strays, disguise)
