"""Find the Coin: the smallest game that uses the whole contract. It exists only in the tests.

A coin lies under one of twelve cups. Players take turns to lift a cup, with a remark, and whoever
finds the coin wins. The remark is typed text in a field that is not called `text`.
"""

from msgspec import Struct
from msgspec.structs import replace

from games.rules.contract import (
    Action,
    Command,
    Decision,
    Event,
    Game,
    Happening,
    Options,
    Play,
    Recollection,
    Result,
    Rules,
    Seat,
    Voice,
)
from games.rules.text import Text, typed

CUPS = range(12)


class Lift(Command, frozen=True, tag="lift"):
    typed_fields = ("remark",)

    cup: int
    remark: str


class CoinHidden(Event, frozen=True, tag="coin.hidden/1"):
    cup: int


class CupLifted(Event, frozen=True, tag="coin.cup_lifted/1"):
    cup: int
    remark: Text
    found: bool


class TurnMissed(Event, frozen=True, tag="coin.turn_missed/1"):
    pass


class CoinPlay(Play, frozen=True):
    turns: int
    coin: int | None = None
    lifted: tuple[CupLifted, ...] = ()
    winner: Seat | None = None

    @property
    def mover(self):
        return self.turns % self.company.size

    @property
    def cups_left(self):
        return [cup for cup in CUPS if cup not in {each.cup for each in self.lifted}]


class CoinView(Struct, frozen=True, tag_field="mode", tag="coin"):
    cups_left: list[int]
    remarks: list[Text]
    coin: int | None


class CoinHappening(Happening, frozen=True):
    type: str
    cup: int | None = None


class CoinOptions(Options, frozen=True, kw_only=True):
    pass


class CoinFacts(Struct, frozen=True):
    cups: int


def evolve(play, event):
    match event:
        case CoinHidden(cup):
            return replace(play, coin=cup)
        case CupLifted(found=found):
            winner = play.mover if found else None
            return replace(play, turns=play.turns + 1, lifted=(*play.lifted, event), winner=winner)
    return replace(play, turns=play.turns + 1)


def actions(play, seat):
    return [Action("lift", {"cup": play.cups_left})] if seat == play.mover else []


def decide(play, command, mover):
    remark = typed(command.remark, author=mover.author, what="remark", limit=50)
    return [CupLifted(command.cup, remark, found=command.cup == play.coin)]


def follow(play, chance):
    return CoinHidden(chance.below(len(CUPS))) if play.coin is None else None


def view(play, viewer):
    known = viewer.all_seeing or play.winner is not None
    remarks = [each.remark for each in play.lifted]
    return CoinView(play.cups_left, remarks, play.coin if known else None)


def tell(play, event, viewer):
    match event:
        case CoinHidden(cup):
            return CoinHappening("coin_hidden", cup if viewer.all_seeing else None)
        case CupLifted(cup):
            return CoinHappening("cup_lifted", cup)
    return None


RULES = Rules(
    seats=range(2, 5),
    begin=lambda setup: CoinPlay(setup.company, turns=setup.first),
    actions=actions,
    why_not=lambda play, command, seat: None,
    decide=decide,
    time_out=lambda play: [TurnMissed()],
    follow=follow,
    evolve=evolve,
    decision=lambda play: Decision(f"turn {play.turns}", (play.mover,), play.company.timer_seconds),
    result=lambda play: None if play.winner is None else Result((play.winner,), "found"),
    view=view,
    tell=tell,
    channels=lambda play, seat: Voice(reads=("table",), writes=("table",)),
)

COIN = Game(
    id="coin",
    name="Find the Coin",
    version=1,
    edition="cups-1",
    options=CoinOptions,
    rules=lambda options: RULES,
    facts=lambda: CoinFacts(len(CUPS)),
    commands=(Lift,),
    events=(CoinHidden, CupLifted, TurnMissed),
    views=(CoinView,),
    happenings=(CoinHappening,),
    recall=lambda events: Recollection({"remark": "?"}),
)
