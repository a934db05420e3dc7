from random import Random

import pytest
from msgspec.structs import replace

from games.bots.breadcrumbs.bot import think
from games.bots.contract import Box
from games.rules.breadcrumbs import commands as c
from games.rules.breadcrumbs.deck import Entry
from games.rules.breadcrumbs.packs import packed
from games.rules.breadcrumbs.solo.target import Target
from games.rules.contract import Limits
from games.rules.table.events import PackChosen
from games.rules.text import Text
from tests.support.sitting import Sitting, player

COLOURS = ("red", "green", "blue")
PLAINNESS = ("faint", "vague", "middling", "clear", "blatant")
GRADED_ENTRIES = [
    Entry("", name, (), tuple(f"{r} {name[0]}{r}" for r in PLAINNESS)) for name in COLOURS
]


class Game(Sitting):
    """A table of people at which seat 0 is about to give its first clue.

    `ask` returns what a bot would do in any of the seats.
    """

    def __init__(self, mode="solo", players=4, entries=GRADED_ENTRIES, seed=0):
        super().__init__("breadcrumbs", players, mode=mode, seed=seed)
        if entries:
            self.record([PackChosen(packed(entries, id="pack", name="Pack", owner=player(0)))])
        self.start().do(0, c.ChoosePhrase(0))
        if "choose_target" in self.offered(0):
            self.do(0, self.ask(0).command)

    def ask(self, seat, level="sharp", *, bots=(), seed=0, box=None, **play):
        view = self.view(seat)
        seats = [
            replace(s, bot=True, level=level) if s.seat in (seat, *bots) else s for s in view.seats
        ]
        view = replace(view, seats=seats, play=replace(view.play, **play))
        return think(view, box or Box(self.table.pack, self.limits), Random(seed))

    def clue(self, level="sharp", **play):
        command = self.ask(0, level, **play).command
        self.do(0, command)
        return command.text.split()[0]

    def everyone(self, command):
        for seat in self.table.decision.waiting:
            self.do(seat, command)


@pytest.mark.parametrize(
    ("target", "opening"), [("exactly_one", PLAINNESS[:3]), ("all_but_one", PLAINNESS[1:4])]
)
def test_clues_are_plainer_when_the_target_wants_more_people(target, opening):
    game = Game()
    for plainness in opening:
        assert game.clue(target=Target(target)) == plainness
        game.everyone(c.Wait())


@pytest.mark.parametrize(("level", "next_clue"), [("sharp", "It"), ("gentle", "vague")])
def test_it_holds_back_once_enough_people_have_guessed(level, next_clue):
    game = Game()
    game.clue(target=Target("exactly_one"))
    game.do(1, c.MakeGuess("red"))
    game.everyone(c.Wait())
    assert game.clue(level, target=Target("exactly_one")) == next_clue


@pytest.mark.parametrize(("guesser", "next_clue"), [(1, "It"), (2, "vague")])
def test_with_a_who_target_the_clue_depends_on_which_seat_has_guessed(guesser, next_clue):
    game, target = Game(), Target("who", seats=(1,))
    game.clue(target=target)
    game.do(guesser, c.MakeGuess("red"))
    game.everyone(c.Wait())
    assert game.clue(target=target) == next_clue


@pytest.mark.parametrize("longest", [500, 12])
@pytest.mark.parametrize("phrase", ["letters", "it", "1", "E", "猫", "with", "under"])
def test_it_still_has_a_clue_when_every_slot_is_struck(phrase, longest):
    game = Game(entries=[Entry("", phrase, (), ("Hmm",))] * 3)
    game.limits = Limits(clue_length=longest)
    for slot in range(5):
        game.clue()
        for seat in (1, 2):
            game.do(seat, c.Strike(slot))
        game.clue()
        if slot < 4:
            game.everyone(c.Wait())
    assert sum(clue.replaced is not None for clue in game.truth.clues) == 5


@pytest.mark.parametrize("mode", ["solo", "team", "shout"])
def test_it_passes_over_a_pack_clue_that_is_an_alias(mode):
    game = Game(mode, entries=[Entry("", "Bicycle", ("Bike",), ("A bike!", "bikes", "Pedals"))] * 3)
    assert game.clue() == "Pedals"


def test_it_takes_over_from_a_person_without_repeating_them():
    game = Game()
    phrase = game.truth.phrase.value
    game.do(0, c.GiveClue(f"MIDDLING {phrase[0]}middling!"))
    game.everyone(c.Wait())
    assert game.clue(target=Target("exactly_one")) == "clear"


def test_it_plays_on_when_the_pack_and_the_clues_are_erased():
    game = Game()
    erased = Box(replace(game.table.pack, body=Text(None, player(0))))
    assert isinstance(game.ask(0, box=erased, phrase=Text(None)).command, c.GiveClue)
    game.clue()
    clues = (replace(game.truth.clues[0], text=Text(None)),) * 5
    assert game.ask(1, box=erased, clues=clues).command == c.Wait()
    for _ in range(4):
        game.everyone(c.Wait())
        game.clue()
    assert game.ask(1, box=erased, clues=clues).command == c.MakeGuess("No idea")


def after_a_clue(text, **options):
    game = Game(players=8, entries=None, **options)
    game.do(0, c.GiveClue(text))
    return game


def test_it_waits_on_a_vague_clue_and_guesses_on_a_plain_one():
    assert after_a_clue("I like it").ask(1).command == c.Wait()
    plain = after_a_clue("waddling Antarctic bird that huddles on ice")
    assert plain.ask(1).command == c.MakeGuess("penguin")


def test_bots_at_one_table_choose_differently_on_middling_clues():
    clues = ["Antarctic bird", "Antarctic ice", "bamboo bear", "six strings", "yellow fruit"]
    moves = [
        {game.ask(seat, "gentle").command for seat in range(1, 8)}
        for game in map(after_a_clue, clues)
    ]
    assert any(c.Wait() in made and len(made) > 1 for made in moves)
    assert any(len(made - {c.Wait()}) > 1 for made in moves)


def test_gentle_is_slower_than_sharp_and_more_often_wrong():
    games = [Game("shout", 8, entries=None, seed=seed) for seed in range(4)]
    for game in games:
        game.do(0, c.GiveClue("waddling Antarctic bird"))
    sharp, gentle = (
        [game.ask(seat, level) for game in games for seat in range(1, 8)]
        for level in ("sharp", "gentle")
    )
    right = [sum(i.command.text == "penguin" for i in intents) for intents in (sharp, gentle)]
    assert right[0] > right[1] > 0
    assert gentle[0].pause > sharp[0].pause >= 5


def test_a_cluegivers_pause_is_the_same_whatever_the_phrase_and_target():
    games = [Game(entries=None, seed=seed) for seed in range(6)]
    assert len({game.truth.target.kind for game in games}) > 1
    assert len({game.ask(0).pause for game in games}) == 1


def test_in_team_it_leaves_the_loaf_to_a_person_and_to_one_bot_otherwise():
    game = Game("team", 6)
    game.clue()
    assert game.ask(1, bots=[3]) is None
    assert sum(game.ask(seat, bots=[1, 3, 5]) is not None for seat in (1, 3, 5)) == 1


@pytest.mark.parametrize(("nearer", "next_clue"), [(2, "middling"), (1, "vague")])
def test_in_team_it_skips_to_a_plainer_clue_only_when_its_own_side_is_nearer(nearer, next_clue):
    game = Game("team")
    game.clue()
    game.do(nearer, c.MakeGuess(f"{game.truth.phrase.value} paint"))
    game.do(3 - nearer, c.MakeGuess("sausages"))
    flip = game.ask(0).command
    assert flip == c.Flip(teams=())
    game.do(0, flip)
    assert game.clue() == next_clue


def test_in_shout_it_needs_a_clue_and_never_repeats_a_wrong_guess():
    game = Game("shout")
    assert game.ask(1) is None
    game.do(0, c.GiveClue("Hmm"))
    wrong = set(COLOURS) - {game.truth.phrase.value}
    for seat, colour in enumerate(sorted(wrong), start=2):
        game.do(seat, c.MakeGuess(colour))
    intent = game.ask(1)
    assert intent.command == c.MakeGuess(game.truth.phrase.value)
    assert intent.pause > intent.rest == 2


def test_in_shout_it_gives_each_clue_once_though_the_first_have_scrolled_away():
    clues = tuple(f"Hint {n}" for n in range(20))
    game, given = Game("shout", entries=[Entry("", name, (), clues) for name in COLOURS]), []
    while intent := game.ask(0):
        game.do(0, intent.command)
        given.append(intent.command.text)
    assert tuple(given[:20]) == clues
    assert len(given) == len(set(given)) == 25
